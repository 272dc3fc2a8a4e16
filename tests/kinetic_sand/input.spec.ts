import type { ToyPage } from "../../tools/toy-page.ts";
import { expect, test } from "../browser/harness.ts";
import {
  crosswiseDrag,
  inspect,
  loafTopCm,
  type Pixel,
  pictureOf,
  sandPage,
  smallViewport,
} from "./sand-page.ts";

// Reduced motion makes a camera move take one frame.
test.use({ viewport: smallViewport, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

async function drag(toy: ToyPage, [from, to]: [Pixel, Pixel], button: "left" | "right"): Promise<void> {
  const { mouse } = toy.page;
  await mouse.move(...from);
  await mouse.down({ button });
  await mouse.move(...to, { steps: 4 });
  await mouse.up({ button });
}

async function expectEndToFall(toy: ToyPage): Promise<void> {
  await expect.poll(() => toy.state()).toMatchObject({ slices: 1 });
  await toy.call("step", 8);
  expect(await toy.call("heightAt", 6, 0)).toBeGreaterThan(7.5);
  expect(await toy.call("heightAt", 8, 0)).toBeLessThan(6);
}

test.beforeEach(async ({ toy }) => {
  await toy.open(sandPage, "test=1&paused=1&quality=low&grid=fine");
  // In a window this small, the interface would cover the sand.
  await toy.call("set", "cinema", true);
});

test("a mouse drag slices the loaf, the picture shows it, and N brings a new one", async ({ toy }) => {
  const fresh = await pictureOf(toy);
  await drag(toy, await crosswiseDrag(toy), "left");
  await expectEndToFall(toy);
  expect((await pictureOf(toy)).differenceFrom(fresh)).toBeGreaterThan(0.3);

  await toy.page.keyboard.press("n");
  await expect.poll(() => inspect(toy)).toMatchObject({ tick: 0, disturbed: 0 });
  expect((await pictureOf(toy)).differenceFrom(fresh)).toBeLessThan(0.1);
});

test.describe("other input", () => {
  test.skip(({ renderer }) => renderer !== "webgl2", "it does not depend on the renderer");

  test("a finger slices the loaf", async ({ toy }) => {
    const [from, to] = await crosswiseDrag(toy);
    const session = await toy.page.context().newCDPSession(toy.page);
    const touchAt = (share: number) => [
      { x: from[0] + (to[0] - from[0]) * share, y: from[1] + (to[1] - from[1]) * share },
    ];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: touchAt(0) });
    for (const share of [0.35, 0.7, 1]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: touchAt(share) });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectEndToFall(toy);
  });

  test("the wheel zooms, a right drag orbits, and 0 goes home, all without cutting", async ({ toy }) => {
    const corners = async (): Promise<[Pixel, Pixel]> => [
      await toy.call("project", -11, loafTopCm, 4.5),
      await toy.call("project", 11, loafTopCm, 4.5),
    ];
    const spanOf = ([left, right]: [Pixel, Pixel]) => Math.hypot(right[0] - left[0], right[1] - left[1]);
    const home = await corners();
    const { hash } = await inspect(toy);

    await drag(toy, await crosswiseDrag(toy), "right");
    await expect.poll(corners).not.toEqual(home);
    await toy.page.keyboard.press("0");
    await expect.poll(corners).toEqual(home);

    await toy.page.mouse.wheel(0, -300);
    await expect.poll(async () => spanOf(await corners())).toBeGreaterThan(1.2 * spanOf(home));
    expect(await inspect(toy)).toMatchObject({ hash });
  });

  test("Space starts and stops the clock", async ({ toy }) => {
    await toy.frame.locator("canvas").click({ button: "right" });
    await toy.page.keyboard.press("Space");
    await expect.poll(async () => (await inspect(toy)).tick).toBeGreaterThan(0);
    await toy.page.keyboard.press("Space");
    await expect.poll(() => toy.state()).toMatchObject({ paused: true });
    const { tick } = await inspect(toy);
    await toy.call("frame");
    expect(await inspect(toy)).toMatchObject({ tick });
  });
});
