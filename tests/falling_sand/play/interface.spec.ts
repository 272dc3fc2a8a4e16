import type { ToyPage } from "../../../tools/toy-page.ts";
import { expectAxeFindsNothing, openForAxe, settingOf, tabPast } from "../../browser/controls.ts";
import { layoutFaults, windowSizes } from "../../browser/geometry.ts";
import { expect, test } from "../../browser/harness.ts";
import { drawNothing } from "../../browser/stubs.ts";
import { buttonOf, countOf, openBlank, openPaused, pixelOf, stateOf, worldPage } from "./world-page.ts";

test.skip(({ renderer }) => renderer !== "webgl2", "the interface does not depend on the renderer");
test.use({ viewport: { width: 1024, height: 700 }, contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => page.addInitScript(drawNothing));

async function resize(toy: ToyPage, size: { width: number; height: number }): Promise<void> {
  await toy.page.setViewportSize(size);
  await expect(toy.frame.locator("canvas")).toHaveAttribute("width", `${size.width}`);
}

test("at any size the world stands on the card and is unchanged, and nothing overlaps or is cut off", async ({
  toy,
}) => {
  await openPaused(toy);
  const { hash, width, height } = await stateOf(toy);
  expect(Math.abs(width * height - 200_000)).toBeLessThan(2000);
  for (const size of [...windowSizes, { width: 1280, height: 720 }, { width: 320, height: 568 }]) {
    await resize(toy, size);
    const where = `${size.width}×${size.height}`;
    const [, floor] = await pixelOf(toy, 0, height - 1);
    const cardTop = (await toy.frame.locator(".card").boundingBox())?.y ?? 0;
    expect.soft(cardTop - floor, where).toBeGreaterThan(0);
    expect.soft(cardTop - floor, where).toBeLessThan(2);
    // The heading and the pills stand in the world's sky, so there is no subject for them to keep clear of.
    expect.soft(await layoutFaults(toy, [[0, 0]]), where).toEqual([]);
  }
  expect((await stateOf(toy)).hash).toBe(hash);
});

test("on a 4K screen the interface is twice the size", async ({ toy }) => {
  await openPaused(toy);
  await resize(toy, { width: 3840, height: 2160 });
  expect((await buttonOf(toy, "Sand").boundingBox())?.height).toBeGreaterThan(54);
  expect(await toy.frame.locator(".card").boundingBox()).toMatchObject({
    x: 0,
    width: expect.closeTo(3840, 0),
  });
});

test("the card and the drawer work the toy, and follow its keys", async ({ toy }) => {
  await openBlank(toy);
  const { mouse, keyboard } = toy.page;
  await toy.frame.getByRole("group", { name: "Liquids" }).getByRole("button", { name: "Acid" }).click();
  await buttonOf(toy, "Fill").click();
  await expect(buttonOf(toy, "Undo")).toBeDisabled();
  await mouse.click(...(await pixelOf(toy, 30, 30)));
  expect(await countOf(toy, "Acid")).toBe(2400);
  await buttonOf(toy, "Undo").click();
  await buttonOf(toy, "Step").click();
  expect(await stateOf(toy)).toMatchObject({ tick: 1, counts: { Acid: 0 } });

  for (const key of ["m", "h"]) await keyboard.press(key);
  for (const name of ["Meteor", "Heat view"])
    await expect(buttonOf(toy, name)).toHaveAttribute("aria-pressed", "true");
  await expect(toy.frame.getByText("Pick a spot. Stand back.")).toBeVisible();

  await buttonOf(toy, "Settings").click();
  await toy.frame.getByRole("slider", { name: "Gravity" }).fill("-1");
  await toy.frame.locator("summary", { hasText: "Lava" }).click();
  await toy.frame.getByRole("group", { name: "Lava" }).getByRole("slider", { name: "Flow rate" }).fill("0.9");
  expect([await settingOf(toy, "gravity"), await settingOf(toy, "lavaFlowRate")]).toEqual([-1, 0.9]);
  await buttonOf(toy, "Reset to Defaults").click();
  await expect(toy.frame.getByRole("slider", { name: "Gravity" })).toHaveValue("1");
});

test("the seed box takes digits and no shortcuts, and Enter generates", async ({ toy }) => {
  await openPaused(toy);
  const box = toy.frame.getByRole("textbox", { name: "Seed" });
  const { hash } = await stateOf(toy);
  await box.click();
  await toy.page.keyboard.type("4c r29");
  await toy.page.keyboard.press("Backspace");
  await expect(box).toHaveValue("42");
  expect(await stateOf(toy)).toMatchObject({ hash, tool: "Sand", paused: true });
  await toy.page.keyboard.press("Enter");
  expect(await toy.call("inspect")).toMatchObject({ seed: 42 });

  await box.fill("99999999999");
  await expect(box).toHaveValue("4294967295");
  await box.fill("");
  await toy.page.mouse.click(500, 300);
  await expect(box).toHaveValue("4294967295");
  await toy.page.keyboard.press("r");
  await expect(box).toHaveValue(`${(await toy.call<{ seed: number }>("inspect")).seed}`);
});

test("on a phone the card opens over the world without moving it, and a touch on the world folds it", async ({
  toy,
}) => {
  await toy.page.setViewportSize({ width: 390, height: 844 });
  await openPaused(toy);
  const place = await pixelOf(toy, 100, 100);
  await expect(buttonOf(toy, "Generate")).toBeHidden();
  await buttonOf(toy, "Elements").click();
  await expect(buttonOf(toy, "Generate")).toBeInViewport();
  await buttonOf(toy, "Fish").click();
  expect(await pixelOf(toy, 100, 100)).toEqual(place);
  await toy.page.mouse.click(100, 100);
  await expect(buttonOf(toy, "Elements")).toHaveAttribute("aria-expanded", "false");
  await expect(buttonOf(toy, "Fish")).toBeInViewport({ ratio: 1 });
});

test("Tab goes along the bar and into the drawer, and Space works what it reaches", async ({ toy }) => {
  await openBlank(toy);
  await buttonOf(toy, "Fish").focus();
  await tabPast(toy, "Fish", "Space");
  for (const name of ["Eraser", "Brush", "Line", "Box", "Fill"]) await tabPast(toy, name);
  await tabPast(toy, "Size", "ArrowRight");
  const rest = [
    "Seed",
    "Generate",
    "Random",
    "Clear",
    "Undo",
    "Redo",
    "Heat view",
    "Whole world",
    "Step",
    "Resume",
  ];
  for (const name of rest) await tabPast(toy, name);
  await tabPast(toy, "Settings", "Space");
  await toy.page.keyboard.press("Space");
  await expect(buttonOf(toy, "Blocky")).toBeHidden();
  expect(await settingOf(toy, "brushSize")).toBe(1);
  expect(await stateOf(toy)).toMatchObject({ tool: "Fish", paused: true });
});

test("axe finds nothing, in any layout", async ({ page }) => {
  await openForAxe(page, worldPage);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.locator("details").evaluateAll((all) => {
    for (const details of all) details.setAttribute("open", "");
  });
  await expectAxeFindsNothing(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.getByRole("button", { name: "Generate" })).toBeHidden();
  await expectAxeFindsNothing(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole("button", { name: "Elements" }).click();
  await expectAxeFindsNothing(page);
});
