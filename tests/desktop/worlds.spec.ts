// Worlds and scripts in the window.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { DesktopWindow } from "../../tools/desktop-window.ts";
import { projectRoot } from "../../tools/toy-page.ts";
import { Picture } from "../browser/harness.ts";
import { expectScene } from "../browser/pictures.ts";
import { expect, snowScript, test } from "./harness.ts";

const fallingSand = ["falling-sand", "--paused", "--quality", "low", "--size", "760x560"];
const versionOne = join(projectRoot, "tests/falling_sand/worlds/version-1.sand");

const stateOf = (window: DesktopWindow) =>
  window.call<{ hash: string; tool: string; counts: Record<string, number> }>("state");
const hashOf = async (window: DesktopWindow) => (await stateOf(window)).hash;

test("a dropped world opens and can be undone, and a bad one changes nothing", async ({ desktop, shell }) => {
  const { hash } = JSON.parse(shell.output(`pokeable simulate '${versionOne}'`));
  const window = await desktop.open(fallingSand);
  const first = await hashOf(window);
  writeFileSync(shell.path("short.sand"), readFileSync(versionOne).subarray(0, 80));
  await window.call("drop", shell.path("short.sand"));
  expect((await window.state()).warnings).toEqual([expect.stringMatching(/^short.sand: .*truncated/)]);
  expect(await hashOf(window)).toBe(first);

  await window.call("drop", versionOne);
  expect(await hashOf(window)).toBe(hash);
  expect((await window.state()).warnings.join()).not.toContain("short.sand");
  await window.press("ctrl+z");
  expect(await hashOf(window)).toBe(first);

  writeFileSync(
    shell.path("link.txt"),
    `page.html#world=${readFileSync(versionOne).toString("base64url")}\r\n`,
  );
  await window.call("drop", shell.path("link.txt"));
  expect(await hashOf(window)).toBe(hash);
});

test("a script in plugins/ loads at the start, and again whenever it is saved", async ({ desktop }) => {
  const script = join(desktop.home, "plugins/snow.rhai");
  mkdirSync(join(script, ".."));
  writeFileSync(script, snowScript("solid();"));
  const window = await desktop.open(fallingSand);
  expect(await window.call("inspect")).toMatchObject({ undoSteps: 0 });
  await window.click("tool:Snow");
  await window.call("fill", "Snow", 5, 5, 1, 1);

  writeFileSync(script, snowScript("let = ;"));
  await expect
    .poll(async () => (await window.state()).warnings)
    .toEqual([expect.stringMatching(/^snow.rhai:2:/)]);
  writeFileSync(script, snowScript('set(x, y, material_id("Stone"));'));
  await expect.poll(async () => (await window.state()).warnings).toEqual([]);
  expect(await window.call("get", 5, 5)).toBe("Snow");
  await window.press("s");
  expect(await window.call("get", 5, 5)).toBe("Stone");

  await window.call("drop", versionOne);
  expect((await stateOf(window)).counts).toHaveProperty("Snow");
  await window.call("drop", join(projectRoot, "plugins/slime.rhai"));
  expect((await stateOf(window)).tool).toBe("Slime");
});

test("the panel saves, asks before replacing, opens, exports and copies", async ({ desktop }) => {
  const window = await desktop.open(fallingSand);
  const hash = await hashOf(window);
  const saved = join(desktop.home, "lake.sand");
  writeFileSync(saved, "older");
  await window.press("ctrl+s");
  await window.type("lake");
  await window.press("Return");
  expect(readFileSync(saved, "utf8")).toBe("older");
  await window.click("confirm");
  expect(await hashOf(window), "typing works no shortcut").toBe(hash);

  await window.press("c");
  await window.click("files");
  await window.click("Open…");
  await window.click("file:lake.sand");
  await window.click("confirm");
  expect(await hashOf(window)).toBe(hash);

  await window.click("Export PNG…");
  await window.press("Return");
  expectScene(new Picture(readFileSync(join(desktop.home, "world.png"))));

  await window.press("ctrl+c", "c");
  expect(await hashOf(window)).not.toBe(hash);
  await window.press("ctrl+v");
  expect(await hashOf(window)).toBe(hash);
});

test("a changed world comes back, and looking at a file does not overwrite it", async ({ desktop }) => {
  const first = await desktop.open(fallingSand);
  await first.call("fill", "Stone", 10, 10, 20, 20);
  const hash = await hashOf(first);
  await first.quit();

  const looking = await desktop.open([...fallingSand, versionOne]);
  expect(await hashOf(looking)).not.toBe(hash);
  await looking.quit();
  const again = await desktop.open(fallingSand);
  expect(await hashOf(again)).toBe(hash);
  await again.quit();

  const folder = join(desktop.home, ".config/pokeable");
  copyFileSync(join(projectRoot, "LICENSE"), join(folder, "last-world.sand"));
  const afterDamage = await desktop.open(fallingSand);
  expect((await afterDamage.state()).warnings.join()).toMatch(/could not be brought back/);
  expect(readdirSync(folder)).toContain("last-world.sand.old");
});

test("a setting from a later run wins over the kept world's", async ({ desktop }) => {
  const first = await desktop.open(fallingSand);
  await first.call("fill", "Stone", 10, 10, 20, 20);
  const hash = await hashOf(first);
  await first.quit();

  const looking = await desktop.open([...fallingSand, "--seed", "9"]);
  await looking.call("set", "gravity", 0.5);
  await looking.quit();
  const again = await desktop.open(fallingSand);
  expect(await hashOf(again)).toBe(hash);
  expect(await again.call("settings")).toContainEqual(
    expect.objectContaining({ name: "gravity", value: 0.5 }),
  );
});
