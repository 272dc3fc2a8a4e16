// The hand, the mold, the rake and the roller, under a real mouse and real fingers.
import type { CDPSession } from "@playwright/test";
import type { ToyPage } from "../../tools/toy-page.ts";
import { expect, test } from "../browser/harness.ts";
import { fingers, mouse, type Pointer, tap } from "../browser/pointers.ts";
import {
  drawNothing,
  inspect,
  loafTopCm,
  openPaused,
  type Pixel,
  pictureOf,
  sandPage,
  smallViewport,
} from "./sand-page.ts";

const onTop = (toy: ToyPage, x: number, z = 0) => toy.call<Pixel>("project", x, loafTopCm, z);
const heightAt = (toy: ToyPage, x: number, z = 0) => toy.call<number>("heightAt", x, z);
const expectHeight = (toy: ToyPage, x: number, z = 0) => expect.poll(() => heightAt(toy, x, z));

async function dragAlongLoaf(toy: ToyPage, pointer: Pointer): Promise<void> {
  await pointer.down(await onTop(toy, -9));
  for (const x of [-5, 0, 5, 9]) await pointer.move(await onTop(toy, x));
  await pointer.up(await onTop(toy, 9));
}

async function expectToLiftAndDrop(toy: ToyPage, pointer: Pointer): Promise<void> {
  const [from, to] = [await onTop(toy, 0), await onTop(toy, -4, 3)];
  await Promise.all([pointer.down(from), pointer.move(to)]);
  await expectHeight(toy, 0).toBeLessThan(loafTopCm - 2);
  await expect.poll(async () => (await toy.call<Record<string, number>>("sounds")).pour).toBeGreaterThan(0);
  await pointer.up(to);
  await expect.poll(async () => (await toy.state()).clumpsFalling).toBeGreaterThan(3);
}

test.describe("on a phone-sized screen", () => {
  test.use({
    viewport: { width: 390, height: 700 },
    hasTouch: true,
    contextOptions: { reducedMotion: "reduce" },
  });
  test.skip(({ renderer }) => renderer !== "webgl2", "input does not depend on the renderer");

  let session: CDPSession;
  test.beforeEach(async ({ toy, page }) => {
    await page.addInitScript(drawNothing);
    await openPaused(toy);
    session = await page.context().newCDPSession(page);
  });

  for (const [name, makePointer] of Object.entries({ "a mouse": mouse, "a finger": fingers })) {
    test(`${name} pokes, prints and lifts with the hand`, async ({ toy }) => {
      const pointer = makePointer(session);
      await toy.frame.getByRole("button", { name: "Hand" }).click();
      await tap(pointer, await onTop(toy, -8));
      await expectHeight(toy, -8).toBeLessThan(loafTopCm - 1);
      expect(await heightAt(toy, -6)).toBeGreaterThan(loafTopCm - 0.2);

      await pointer.down(await onTop(toy, 6));
      await expectHeight(toy, 8.5).toBeLessThan(loafTopCm - 0.5);
      await pointer.up(await onTop(toy, 6));
      await expectToLiftAndDrop(toy, pointer);
    });

    test(`${name} turns out a shape and presses one in`, async ({ toy }) => {
      const pointer = makePointer(session);
      await toy.frame.getByRole("button", { name: "Mold", exact: true }).click();
      await pointer.down(await onTop(toy, 6));
      await expectHeight(toy, 6).toBeLessThan(loafTopCm - 0.6);
      await pointer.up(await onTop(toy, 6));
      await tap(pointer, await onTop(toy, -6));
      await expectHeight(toy, -6).toBeGreaterThan(loafTopCm + 1.5);
    });

    test(`${name} rakes grooves and rolls them out`, async ({ toy }) => {
      const pointer = makePointer(session);
      const { massByColour } = await inspect(toy);
      const grooveDepth = async () => (await heightAt(toy, 5, 0.75)) - (await heightAt(toy, 5));
      await toy.frame.getByRole("button", { name: "Rake" }).click();
      await dragAlongLoaf(toy, pointer);
      await expect.poll(grooveDepth).toBeGreaterThan(0.5);

      await toy.frame.getByRole("button", { name: "Roller" }).click();
      await dragAlongLoaf(toy, pointer);
      await expect.poll(grooveDepth).toBeLessThan(0.2);
      expect(await inspect(toy)).toMatchObject({ massByColour });
    });
  }

  test("a pinch lifts with the hand", async ({ toy }) => {
    await toy.call("setTool", "hand");
    await expectToLiftAndDrop(toy, fingers(session, [-12, 12]));
  });

  test("the grid is coarse, unless the address asks for the fine one", async ({ toy }) => {
    expect((await inspect(toy)).cellSize).toBeCloseTo(1 / 3);
    await toy.open(sandPage, "test=1&paused=1&quality=low&grid=fine");
    expect((await inspect(toy)).cellSize).toBe(0.25);
  });
});

test.describe("in the picture", () => {
  test.use({ viewport: smallViewport, contextOptions: { reducedMotion: "reduce" } });

  test("the backdrop shows through the ghost", async ({ toy, renderer }) => {
    test.skip(renderer !== "webgl2", "the order of drawing does not depend on the renderer");
    await openPaused(toy);
    await toy.call("set", "cinema", true);
    await toy.call("setView", 40, 14, 24, 0, loafTopCm + 2, 0);
    await toy.call("setTool", "mold");
    await toy.call("setMold", "cube");
    const bare = await pictureOf(toy);
    await toy.page.mouse.move(...(await onTop(toy, 0)));
    const ghosted = await pictureOf(toy);
    expect(ghosted.differenceFrom(bare)).toBeGreaterThan(0.1);
    expect(Math.min(...ghosted.colourAt(0.5, 0.47).slice(0, 3))).toBeGreaterThan(170);
  });

  test("the ghost, a print and the dinosaur all show", async ({ toy }) => {
    await openPaused(toy);
    await toy.call("set", "cinema", true);
    const { dino } = await inspect(toy);
    await toy.call("setView", 55, 40, 24, dino.x, loafTopCm, 0);
    await toy.call("setTool", "mold");
    let last = await pictureOf(toy);
    const expectChange = async (what: string) => {
      const picture = await pictureOf(toy);
      expect(picture.differenceFrom(last), what).toBeGreaterThan(0.3);
      last = picture;
    };
    await toy.page.mouse.move(...(await onTop(toy, dino.x)));
    await expectChange("the ghost");
    await toy.call("setTool", "hand");
    await expectChange("no ghost");
    await toy.call("press", dino.x, 0, 800);
    await expectChange("the print");

    await toy.call("slice", [
      [dino.x, -7],
      [dino.x, 7],
    ]);
    await toy.call("step", 8);
    const standing = (await inspect(toy)).dino;
    await toy.call("setView", 55, 30, 12, standing.x, standing.y, standing.z);
    const [red = 0, green = 0, blue = 0] = (await pictureOf(toy)).colourAt(0.5, 0.5);
    expect(green).toBeGreaterThan(1.4 * Math.max(red, blue));
  });
});
