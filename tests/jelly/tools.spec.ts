// Every tool, and the Easter egg, under a real mouse and a real finger.
import type { ToyPage } from "../../tools/toy-page.ts";
import { expect, test } from "../browser/harness.ts";
import { fingers, mouse, type Pixel, type Pointer, tap } from "../browser/pointers.ts";
import { drawNothing } from "../browser/stubs.ts";
import { openPaused, type Piece, piecesOf } from "./jelly-page.ts";

const egg = "Good as new. Nobody will know.";

test.use({
  viewport: { width: 700, height: 700 },
  hasTouch: true,
  contextOptions: { reducedMotion: "reduce" },
});
test.skip(({ renderer }) => renderer !== "webgl2", "input does not depend on the renderer");
test.beforeEach(async ({ toy, page }) => {
  await page.addInitScript(drawNothing);
  await openPaused(toy);
});

const pixelOf = (toy: ToyPage, ...point: number[]) => toy.call<Pixel>("project", ...point);
const pickTool = (toy: ToyPage, name: string) => toy.frame.getByRole("button", { name, exact: true }).click();

/** The toy is paused, and is stepped as the pointer goes. The pointer is left down. */
async function pull(
  toy: ToyPage,
  pointer: Pointer,
  from: Pixel,
  to: Pixel,
  seconds: number,
  moves = 5,
): Promise<void> {
  await pointer.down(from);
  for (let move = 1; move <= moves; move++) {
    const between = (axis: 0 | 1) => from[axis] + ((to[axis] - from[axis]) * move) / moves;
    await pointer.move([between(0), between(1)]);
    // Chromium holds a move back until its next frame, and the step must not overtake it.
    await toy.frame.evaluate(() => new Promise(requestAnimationFrame));
    await toy.call("step", seconds / moves);
  }
}

async function slice(toy: ToyPage, pointer: Pointer, from: Pixel, to: Pixel): Promise<void> {
  await pull(toy, pointer, from, to, 0, 2);
  await pointer.up(to);
  await toy.call("step", 0.3);
}

async function diceIntoTwenty(toy: ToyPage, pointer: Pointer): Promise<void> {
  await pickTool(toy, "Knife");
  for (let stroke = 0; (await piecesOf(toy)).length < 20; stroke++) {
    const [x, y] = (await piecesOf(toy))[0].screen;
    const [across, down] = [110 * Math.cos(2.4 * stroke), 110 * Math.sin(2.4 * stroke)];
    await slice(toy, pointer, [x - across, y - down], [x + across, y + down]);
  }
}

async function dropSmallestOnLargest(toy: ToyPage, pointer: Pointer): Promise<void> {
  const pieces = await piecesOf(toy);
  await pull(toy, pointer, (pieces.at(-1) as Piece).screen, pieces[0].screen, 0.4, 2);
  await pointer.up(pieces[0].screen);
  await toy.call("step", 0.7);
}

for (const [name, makePointer] of Object.entries({ "a mouse": mouse, "a finger": fingers })) {
  test.describe(name, () => {
    let pointer: Pointer;
    test.beforeEach(async ({ page }) => {
      pointer = makePointer(await page.context().newCDPSession(page));
    });

    test("pokes, deeper when held, and tears nothing", async ({ toy }) => {
      await pickTool(toy, "Poke");
      const top = await pixelOf(toy, 0, 0.95, 0);
      const stretchAfter = async (seconds: number) => {
        await toy.call("step", seconds);
        return (await toy.state<{ maxStretch: number }>()).maxStretch;
      };
      await tap(pointer, top);
      const tapped = await stretchAfter(0.15);
      expect(tapped).toBeGreaterThan(30);
      expect(await stretchAfter(5)).toBeLessThan(15);
      await pointer.down(top);
      expect(await stretchAfter(1.5)).toBeGreaterThan(1.15 * tapped);
      await pointer.up(top);
      await toy.call("step", 6);
      expect(await toy.state()).toMatchObject({ pieces: 1, bondsBroken: 0, busy: false });
    });

    test("stretches, lets go, and then tears off a chunk and carries it", async ({ toy }) => {
      const corner = await pixelOf(toy, 0.42, 0.88, 0.45);
      const near = await pixelOf(toy, 0.65, 1.05, 0.45);
      await pull(toy, pointer, corner, near, 0.4);
      expect((await toy.state()).maxStretch).toBeGreaterThan(30);
      await pointer.up(near);
      await toy.call("step", 6);
      expect(await toy.state()).toMatchObject({ pieces: 1, busy: false });

      const far = await pixelOf(toy, 1.2, 1.9, 0.3);
      await pull(toy, pointer, corner, far, 0.8);
      await toy.call("step", 1);
      expect((await piecesOf(toy))[1]?.lowest).toBeGreaterThan(1.2);
      await pointer.up(far);
      await toy.call("step", 2);
      expect((await piecesOf(toy))[1]?.lowest).toBeLessThan(0.2);
    });

    test("slices, and smooshes the halves together", async ({ toy }) => {
      await pickTool(toy, "Knife");
      await slice(toy, pointer, await pixelOf(toy, 0.2, 1.3, 0), await pixelOf(toy, 0.2, -0.3, 0));
      expect(await toy.state()).toMatchObject({ pieces: 2 });
      await pickTool(toy, "Smoosh");
      await dropSmallestOnLargest(toy, pointer);
      expect(await toy.state()).toMatchObject({ pieces: 1 });
    });

    test("flings the whole cube", async ({ toy }) => {
      await pickTool(toy, "Fling");
      const to = await pixelOf(toy, -0.5, 1.6, 0.5);
      await pull(toy, pointer, await pixelOf(toy, 0, 0.6, 0.5), to, 0.2, 8);
      await pointer.up(to);
      const [released] = await piecesOf(toy);
      await toy.call("step", 0.1);
      const [flying, ...others] = await piecesOf(toy);
      expect(others).toEqual([]);
      expect(flying.centre[1]).toBeGreaterThan(released.centre[1] + 0.1);
      expect(flying.centre[0]).toBeLessThan(released.centre[0] - 0.1);
    });

    test("orbits by dragging the background", async ({ toy }) => {
      const before = await pixelOf(toy, 0.5, 0, 0.5);
      const [x, y] = await pixelOf(toy, 0, 1.6, 0);
      await pull(toy, pointer, [x, y], [x - 80, y], 0);
      await pointer.up([x - 80, y]);
      await expect.poll(async () => (await pixelOf(toy, 0.5, 0, 0.5))[0]).toBeLessThan(before[0] - 20);
      expect(await toy.state()).toMatchObject({ busy: false });
    });
  });
}

test("twenty pieces smooshed back by hand earn the egg", async ({ toy, page }) => {
  const pointer = mouse(await page.context().newCDPSession(page));
  await diceIntoTwenty(toy, pointer);
  await pickTool(toy, "Smoosh");
  while ((await piecesOf(toy)).length > 1) await dropSmallestOnLargest(toy, pointer);
  await toy.call("step", 3);
  await expect(toy.frame.locator(".badge")).toHaveText(egg);
});

test("Reset does not earn the egg", async ({ toy, page }) => {
  await diceIntoTwenty(toy, mouse(await page.context().newCDPSession(page)));
  await page.keyboard.press("r");
  await toy.call("step", 5);
  expect(await toy.state()).toMatchObject({ pieces: 1 });
  expect(await toy.call("toasts")).toEqual(["First slice!", "10 pieces"]);
});
