import { expectCard } from "./card-colours.ts";
import { expect, Picture, test, testCard } from "./harness.ts";

test("every device feature gives its colour, before and after a resize", async ({ toy, renderer }) => {
  await toy.open(testCard, "test=1&demo=1");
  expect(await toy.state()).toMatchObject({ renderer, attachments: 1 });
  const picture = await expectCard(toy);
  const onDiagonal = picture.colourAt(300.5 / 480, 419.5 / 480);
  expect(Math.abs((onDiagonal[0] ?? 0) - 153), "a multisampled edge is half covered").toBeLessThan(3);

  await toy.page.setViewportSize({ width: 320, height: 200 });
  await expect(toy.frame.locator("canvas")).toHaveAttribute("width", "320");
  await expectCard(toy);
});

test("the two renderers draw the same card", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgpu", "only this browser has both");
  await toy.open(testCard, "test=1&demo=1");
  const first = new Picture(await toy.picture());
  await toy.open(testCard, "test=1&demo=1&renderer=webgl2");
  expect(await toy.state()).toMatchObject({ renderer: "webgl2" });
  expect(new Picture(await toy.picture()).differenceFrom(first)).toBeLessThan(0.5);
});

test("a frame is drawn only when something has changed", async ({ toy }) => {
  await toy.open(testCard);
  const state = () => toy.state<{ time: number; draws: number }>();
  const before = await state();
  await expect.poll(async () => (await state()).time).toBeGreaterThan(before.time + 0.3);
  expect((await state()).draws).toBe(before.draws);
  await toy.call("set", "redGlow", 1);
  await expect.poll(async () => (await state()).draws).toBe(before.draws + 1);
});
