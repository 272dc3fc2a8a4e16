import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Desktop, type DesktopWindow, type Point } from "../../tools/desktop-window.ts";
import { settingOf } from "../browser/controls.ts";
import { Picture } from "../browser/harness.ts";
import { expectScene } from "../browser/pictures.ts";
import { expect, test } from "./harness.ts";

const small = ["--quality", "low", "--size", "760x560"];

type State = {
  tool: string;
  paused: boolean;
  slices: number;
  pieces: number;
  counts: Record<string, number>;
};
const stateOf = (window: DesktopWindow) => window.call<State>("state");
const project = (window: DesktopWindow, ...place: number[]) => window.call<Point>("project", ...place);

/** With no interface in them, only the toy can make two pictures differ. */
async function barePicture(window: DesktopWindow) {
  await window.press("c");
  const picture = new Picture(await window.picture());
  await window.press("Escape");
  expectScene(picture);
  return picture;
}

test("a drag slices the loaf, and is heard", async ({ desktop }) => {
  const recording = join(desktop.home, "sound.raw");
  const environment = { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: recording };
  const window = await desktop.open(["kinetic-sand", ...small], { environment });
  await window.call("step", 3);
  const before = await barePicture(window);
  const top = await window.call<number>("heightAt", 0, 1.5);
  await window.drag(await project(window, 14, top, 1.5), await project(window, -14, top, 1.5));
  await expect.poll(async () => (await stateOf(window)).slices).toBe(1);
  await window.call("step", 3);
  expect((await barePicture(window)).differenceFrom(before)).toBeGreaterThan(0.5);
  expect(await window.call("toasts")).toContain("First slice.");
  expect(await window.quit()).toBe(0);
  const samples = new Float32Array(new Uint8Array(readFileSync(recording)).buffer);
  expect(samples.reduce((peak, sample) => Math.max(peak, sample), 0)).toBeGreaterThan(0.01);
});

test("a drag cuts the jelly, in silence where there is no audio device", async ({ desktop }) => {
  const window = await desktop.open(["tearable-jelly", ...small]);
  await window.call("step", 5);
  const before = await barePicture(window);
  await window.click("tool:knife");
  expect((await stateOf(window)).tool).toBe("knife");
  await window.drag(await project(window, 0, 1.5, 0), await project(window, 0, -0.4, 0.6), { steps: 3 });
  await expect.poll(async () => (await stateOf(window)).pieces).toBe(2);
  await window.call("step", 2);
  expect((await barePicture(window)).differenceFrom(before)).toBeGreaterThan(0.5);
  expect(await window.quit()).toBe(0);
  expect(window.errors).toBe("");
});

test("a drag paints the world, and the card, the keys and the wheel work it", async ({ desktop }) => {
  const window = await desktop.open(["falling-sand", "--paused", "--quality", "low", "--size", "1100x640"]);
  await window.call("newWorld", 200, 90);
  const stone = async () => (await stateOf(window)).counts.Stone;
  const colourAtMiddle = async () => {
    const [x, y] = await project(window, 100, 60);
    return new Picture(await window.picture()).colourAt(x / 1100, y / 640);
  };
  const sky = await colourAtMiddle();
  await window.click("tool:Stone");
  const [from, to] = [await project(window, 60, 60), await project(window, 140, 60)];
  await window.drag(from, to);
  expect(await window.call("get", 100, 60)).toBe("Stone");
  expect(await colourAtMiddle()).not.toEqual(sky);

  const painted = await stone();
  await window.drag(from, to, { button: 3, steps: 1 });
  expect(await stone()).toBe(0);
  await window.press("ctrl+z");
  expect(await stone()).toBe(painted);
  await window.click("undo");
  expect(await stone()).toBe(0);

  await window.moveTo(from);
  desktop.xdotool("click", 4);
  await window.press("bracketright", "3");
  expect(await settingOf(window, "brushSize")).toBe(8);
  expect((await stateOf(window)).tool).toBe("Water");

  // A drag that starts on a slider never paints, and a text box takes the keys.
  const [left = 0, top = 0] = (await window.state()).widgets.brushSize ?? [];
  await window.drag([left + 5, top + 16], [1000, 200]);
  expect(await settingOf(window, "brushSize")).toBe(64);
  expect((await stateOf(window)).counts.Water).toBe(0);
  await window.click("seed");
  await window.type("4c2");
  await window.press("Return", "space");
  expect(await window.call("inspect")).toMatchObject({ seed: 42 });
  expect(await stateOf(window)).toMatchObject({ tool: "Water", paused: false });
  expect(window.errors).toBe("");
});

test("on a dense display it is twice the size, and follows a resize", async () => {
  const desktop = await Desktop.start("1600x1200", 192);
  try {
    const window = await desktop.open(["falling-sand", "--paused", "--quality", "low", "--size", "600x500"]);
    expect(await window.state()).toMatchObject({ scale: 2, width: 600, height: 500 });
    const { hash } = await window.call<{ hash: string }>("state");
    await window.resize([1400, 1000]);
    expect(await window.state()).toMatchObject({ width: 700, height: 500 });
    expect(await window.call("state")).toMatchObject({ hash });
    await window.click("tool:Stone");
    const cell = await project(window, 200, 40);
    await window.drag(cell, cell, { steps: 1 });
    expect(await window.call("get", 200, 40)).toBe("Stone");
  } finally {
    await desktop.close();
  }
});

test("settings and the last toy come back from the configuration folder", async ({ desktop }) => {
  const environment = { XDG_CONFIG_HOME: join(desktop.home, "config") };
  const path = join(desktop.home, "config/pokeable/kinetic-sand.json");
  mkdirSync(join(path, ".."), { recursive: true });
  const values = { slumpSpeed: 99, sound: "junk", fromALaterRelease: 1 };
  writeFileSync(path, `\ufeff${JSON.stringify({ version: 1, values })}`);
  writeFileSync(join(path, "../falling-sand.json"), "{ cut short");

  const first = await desktop.open(["falling-sand", ...small], { environment });
  expect(first.errors).toMatch(/falling-sand.json: this is not a record.*falling-sand.json.old/);
  await first.click("toys");
  await first.click("toy:kinetic-sand");
  expect(await first.state()).toMatchObject({ toy: "kinetic-sand" });
  expectScene(new Picture(await first.picture()));
  expect([await settingOf(first, "slumpSpeed"), await settingOf(first, "sound")]).toEqual([3, 0.7]);
  await first.click("cohesion", 0.99);
  await first.press("m", "space");
  await first.quit();
  expect(JSON.parse(readFileSync(path, "utf8"))).toEqual({
    version: 1,
    values: { ...values, cohesion: 1, muted: true },
  });

  const second = await desktop.open(small, { environment });
  expect(await settingOf(second, "cohesion")).toBe(1);
  expect((await stateOf(second)).paused).toBe(false);
});
