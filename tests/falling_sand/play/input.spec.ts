// A real mouse, real fingers, a real pen and real keys, on each renderer.
import type { ToyPage } from "../../../tools/toy-page.ts";
import { settingOf } from "../../browser/controls.ts";
import { expect, test } from "../../browser/harness.ts";
import { pictureOf } from "../../browser/pictures.ts";
import { fingers, type Pixel } from "../../browser/pointers.ts";
import { drawNothing } from "../../browser/stubs.ts";
import { countOf, openBlank, pixelOf, stateOf, zoomOf } from "./world-page.ts";

const viewport = { width: 480, height: 600 };
test.use({ viewport });

async function drag(toy: ToyPage, from: Pixel, to: Pixel, button?: "right" | "middle"): Promise<void> {
  const { mouse } = toy.page;
  await mouse.move(...from);
  await mouse.down(button && { button });
  await mouse.move(...to);
  await mouse.up(button && { button });
}

test("the mouse paints where it points, the picture shows it, and a right drag erases", async ({
  toy,
  renderer,
}) => {
  await openBlank(toy);
  expect((await stateOf(toy)).renderer).toBe(renderer);
  const [x, y] = await pixelOf(toy, 15, 30);
  const colourThere = async () => (await pictureOf(toy)).colourAt(x / viewport.width, y / viewport.height);
  await toy.page.mouse.click(x, y, { button: "right" }); // Gives the frame the focus.
  await toy.page.keyboard.press("9");
  await drag(toy, await pixelOf(toy, 5, 30), await pixelOf(toy, 54, 30));
  await expect.poll(() => countOf(toy, "Leaves")).toBe(50);
  const [red = 0, green = 0, blue = 0] = await colourThere();
  expect(green).toBeGreaterThan(Math.max(red, blue));

  await drag(toy, await pixelOf(toy, 10, 30), await pixelOf(toy, 19, 30), "right");
  await expect.poll(() => countOf(toy, "Leaves")).toBe(40);
  expect(await colourThere()).not.toEqual([red, green, blue]);
});

test.describe("unseen", () => {
  test.beforeEach(({ page }) => page.addInitScript(drawNothing));

  test("the wheel sizes the brush, with Ctrl it zooms, and a middle drag pans", async ({ toy }) => {
    await openBlank(toy);
    const { mouse, keyboard } = toy.page;
    const [x, y] = await pixelOf(toy, 20, 30);
    await mouse.move(x, y);
    await mouse.wheel(0, -100);
    await expect.poll(() => settingOf(toy, "brushSize")).toBe(1);
    await keyboard.down("Control");
    await mouse.wheel(0, -100);
    await keyboard.up("Control");
    await expect.poll(() => zoomOf(toy)).toBeCloseTo(1.25);
    expect((await pixelOf(toy, 20, 30))[0]).toBeCloseTo(x, 0);
    await drag(toy, [x, y], [x - 30, y], "middle");
    await expect.poll(async () => (await pixelOf(toy, 20, 30))[0]).toBeCloseTo(x - 30, 0);
    expect(await countOf(toy, "Stone")).toBe(0);
  });

  test("a middle drag does not paste the world that was last selected", async ({ toy }) => {
    await openBlank(toy);
    await toy.page.mouse.click(...(await pixelOf(toy, 10, 30)));
    await toy.page.keyboard.press("Control+s");
    await toy.frame.getByRole("textbox", { name: "The world as text" }).click();
    await toy.page.keyboard.press("Control+a");
    await toy.frame.getByRole("button", { name: "Close" }).click();
    await toy.call("clear");
    await drag(toy, await pixelOf(toy, 20, 30), await pixelOf(toy, 15, 30), "middle");
    await toy.call("frame");
    expect(await countOf(toy, "Stone")).toBe(0);
  });

  test("one finger paints, and two zoom without leaving a dab", async ({ toy }) => {
    await openBlank(toy);
    const session = await toy.page.context().newCDPSession(toy.page);
    const [from, to] = [await pixelOf(toy, 5, 30), await pixelOf(toy, 24, 30)];
    await fingers(session).down(from);
    await fingers(session).move(to);
    await fingers(session).up(to);
    await expect.poll(() => countOf(toy, "Stone")).toBe(20);

    const middle = await pixelOf(toy, 30, 20);
    // Sent at once, so that a slow machine cannot make the first finger's touch a long one.
    await Promise.all([fingers(session, [-40]).down(middle), fingers(session, [-40, 40]).down(middle)]);
    await fingers(session, [-80, 80]).move(middle);
    await fingers(session).up(middle);
    await expect.poll(() => zoomOf(toy)).toBeCloseTo(2, 1);
    expect(await countOf(toy, "Stone")).toBe(20);
  });

  test("a pen paints wider when it is pressed harder, and its other end erases", async ({ toy }) => {
    await openBlank(toy);
    await toy.call("set", "brushSize", 5);
    const session = await toy.page.context().newCDPSession(toy.page);
    const [x, y] = await pixelOf(toy, 30, 25);
    const dab = async (force: number) => {
      const pen = { x, y, force, button: "left", clickCount: 1, pointerType: "pen" } as const;
      for (const type of ["mousePressed", "mouseReleased"] as const) {
        await session.send("Input.dispatchMouseEvent", { type, ...pen });
      }
      return (await countOf(toy, "Stone")) ?? 0;
    };
    const [light, hard] = [await dab(0.1), await dab(1)];
    expect(light).toBeGreaterThan(0);
    expect(hard).toBeGreaterThan(8 * light);

    // Chromium's automation has no eraser end, so this event is made in the page.
    const eraserEnd = { pointerType: "pen", button: 5, pressure: 1, clientX: x, clientY: y };
    for (const type of ["pointerdown", "pointerup"]) await toy.frame.dispatchEvent(".stage", type, eraserEnd);
    expect(await countOf(toy, "Stone")).toBe(0);
  });

  test("keys pick tools, repeat where they should, undo, and start the clock", async ({ toy }) => {
    await openBlank(toy);
    const { mouse, keyboard } = toy.page;
    await mouse.click(...(await pixelOf(toy, 30, 30)));
    const stoneAfter = {
      "Control+z": 0,
      "Control+Shift+Z": 1,
      "Meta+z": 0,
      "Control+y": 1,
      "Control+c": 1,
      c: 0,
    };
    for (const [keys, stone] of Object.entries(stoneAfter)) {
      await keyboard.press(keys);
      expect(await countOf(toy, "Stone"), keys).toBe(stone);
    }
    for (const key of ["]", ".", "Space"]) {
      for (let repeat = 0; repeat < (key === "Space" ? 2 : 3); repeat++) await keyboard.down(key);
      await keyboard.up(key);
      if (key === ".") expect((await stateOf(toy)).tick).toBe(3);
    }
    expect(await settingOf(toy, "brushSize")).toBe(3);
    await expect.poll(async () => (await stateOf(toy)).tick).toBeGreaterThan(10);
    await keyboard.press("Backspace");
    expect(await stateOf(toy)).toMatchObject({ tool: "Eraser", paused: false });
  });
});
