// Worlds, plugins and pictures going in and out of the page as real files, links and text.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Frame, Page } from "@playwright/test";
import { PNG } from "pngjs";
import { projectRoot, ToyPage } from "../../../tools/toy-page.ts";
import { settingOf } from "../../browser/controls.ts";
import { expect, Picture, test } from "../../browser/harness.ts";
import { drawNothing } from "../../browser/stubs.ts";
import { buttonOf, countOf, openBlank, pixelOf, stateOf, worldPage } from "./world-page.ts";

test.use({ viewport: { width: 1024, height: 600 }, contextOptions: { reducedMotion: "reduce" } });

const address = `${pathToFileURL(join(projectRoot, worldPage))}?test=1&paused=1&quality=low`;
const firstVersion = join(projectRoot, "tests/falling_sand/worlds/version-1.sand");

/** The page in a tab of its own, where it has storage and downloads. */
class Tab extends ToyPage {
  override get frame(): Frame {
    return this.page.mainFrame();
  }

  static async at(page: Page, url = address): Promise<Tab> {
    await page.goto("about:blank");
    await page.goto(url);
    await page.waitForSelector("html[data-ready='1']", { state: "attached" });
    return new Tab(page);
  }
}

function script(name: string, update = "", fields = ""): string {
  return `fn info() { #{ name: "${name}", color: [200, 60, 160], ${fields} } }\nfn update(x, y) {\n${update}\n}\n`;
}

function fileOf(name: string, contents: string | Buffer): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, contents);
  return path;
}

/** As from a file manager. */
async function drop(toy: ToyPage, ...files: string[]): Promise<void> {
  const session = await toy.page.context().newCDPSession(toy.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 250, data });
  }
  await session.detach();
}

async function pressInPanel(toy: ToyPage, name: string): Promise<void> {
  const handle = buttonOf(toy, "Save & share");
  if ((await handle.getAttribute("aria-expanded")) !== "true") await handle.click();
  await buttonOf(toy, name).click();
}

async function pick(toy: ToyPage, button: string, file: string): Promise<void> {
  const [chooser] = await Promise.all([toy.page.waitForEvent("filechooser"), pressInPanel(toy, button)]);
  await chooser.setFiles(file);
}

async function download(toy: ToyPage, button: string): Promise<string> {
  const [started] = await Promise.all([toy.page.waitForEvent("download"), pressInPanel(toy, button)]);
  const path = test.info().outputPath(started.suggestedFilename());
  await started.saveAs(path);
  return path;
}

const hashOf = async (toy: ToyPage) => (await stateOf(toy)).hash;
const expectHash = (toy: ToyPage, hash: string) => expect.poll(() => hashOf(toy)).toBe(hash);
const warningOf = (toy: ToyPage) => toy.frame.getByRole("alert");

/** A small world in mid-action, with a plugin and a changed setting. Returns its hash. */
async function stir(toy: ToyPage): Promise<string> {
  await toy.call("newWorld", 160, 90);
  await toy.call("generate", 4);
  await toy.call("set", "gravity", 0.8);
  await toy.call("loadPlugin", script("Gel", "liquid(x, y, 3);"));
  await toy.call("fill", "Gel", 20, 5, 20, 20);
  await toy.call("setTool", "Meteor");
  await toy.call("stroke", [[100, 60]]);
  await toy.call("step", 30);
  return hashOf(toy);
}

test("Export PNG gives the world as it is drawn, a plugin's gas in its own colour", async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 600 });
  const toy = await Tab.at(page);
  await toy.call("newWorld", 40, 20);
  await toy.call("loadPlugin", readFileSync(join(projectRoot, "plugins/marsh-gas.rhai"), "utf8"));
  await toy.call("fill", "Marsh gas", 0, 0, 20, 20);
  await toy.call("fill", "Water", 20, 0, 20, 20);
  const png = readFileSync(await download(toy, "Export PNG"));
  expect(PNG.sync.read(png)).toMatchObject({ width: 400, height: 200 });
  const [gasRed = 0, gasGreen = 0] = new Picture(png).colourAt(0.1, 0.1);
  const [waterRed = 0, , waterBlue = 0] = new Picture(png).colourAt(0.9, 0.9);
  expect(gasGreen).toBeGreaterThan(gasRed + 10);
  expect(waterBlue).toBeGreaterThan(waterRed + 40);
});

test.describe("whatever the renderer", () => {
  test.skip(({ renderer }) => renderer !== "webgl2", "files do not depend on the renderer");
  test.beforeEach(({ context }) => context.addInitScript(drawNothing));

  test("a dropped or picked plugin joins the palette, and loading it again keeps its cells", async ({
    toy,
  }) => {
    await openBlank(toy);
    await drop(toy, ...["slime", "crystal"].map((name) => join(projectRoot, `plugins/${name}.rhai`)));
    await expect(buttonOf(toy, "Crystal")).toHaveAttribute("aria-pressed", "true");
    await expect(buttonOf(toy, "Slime")).toBeInViewport();

    await pick(toy, "Add plugin…", fileOf("acid.rhai", script("Acid", "", "movable: false")));
    await expect(buttonOf(toy, "Acid (plugin)")).toHaveAttribute("aria-pressed", "true");
    await toy.page.mouse.click(...(await pixelOf(toy, 10, 20)));
    await pick(toy, "Add plugin…", fileOf("acid.rhai", script("Acid", "powder(x, y);")));
    await expect.poll(() => toy.call("toasts")).toContain("Acid (plugin) is reloaded.");
    await toy.call("step", 40);
    expect(await toy.call("get", 10, 39)).toBe("Acid (plugin)");
    expect(await countOf(toy, "Acid")).toBe(0);

    await pressInPanel(toy, "Remove plugins");
    await expect(buttonOf(toy, "Slime")).toHaveCount(0);
  });

  test("a plugin in UTF-16 loads, and its name is shown as text", async ({ toy }) => {
    await openBlank(toy);
    const name = "<img src=x onerror=oops()>Crème";
    const source = `\ufeff${script(name, "\tpowder(x, y);").replaceAll("\n", "\r\n")}`;
    await drop(toy, fileOf("crème.rhai", Buffer.from(source, "utf16le")));
    await expect(buttonOf(toy, name)).toBeVisible();
    await expect(toy.frame.locator("img")).toHaveCount(0);
  });

  test("a script's errors are shown once with their place, and the page plays on", async ({ toy }) => {
    await openBlank(toy);
    await drop(toy, fileOf("typo.rhai", script("Typo", "  let = 3;")));
    await expect(warningOf(toy)).toContainText("typo.rhai:3:7: ");
    await drop(toy, fileOf("spin.rhai", script("Spin", "loop {}")));
    await expect(buttonOf(toy, "Spin")).toBeVisible();
    await toy.call("fill", "Spin", 0, 0, 60, 20);
    await toy.call("set", "paused", false);
    await expect.poll(async () => (await stateOf(toy)).tick).toBeGreaterThan(20);
    await expect(warningOf(toy).locator("p")).toHaveText([/^Spin has stopped\. spin\.rhai:3:.*operations/]);
    await buttonOf(toy, "Dismiss").click();
    await expect(warningOf(toy)).toBeEmpty();
  });

  test("a saved file opens by button and by drop, runs on alike, and can be undone", async ({ page }) => {
    const toy = await Tab.at(page);
    const saved = await stir(toy);
    const file = await download(toy, "Save world");
    expect(file).toMatch(/falling-sand-30\.sand$/);
    await toy.call("step", 50);
    const later = await hashOf(toy);

    await toy.call("removePlugins");
    await toy.call("resetSettings");
    await toy.call("newWorld", 30, 30);
    const blank = await hashOf(toy);
    await pick(toy, "Open…", file);
    await expectHash(toy, saved);
    await toy.call("step", 50);
    expect(await hashOf(toy)).toBe(later);
    await page.keyboard.press("Control+z");
    expect([await hashOf(toy), await settingOf(toy, "gravity")]).toEqual([blank, 1]);
    await drop(toy, firstVersion);
    await expect(buttonOf(toy, "Gel")).toBeVisible();
    expect(await countOf(toy, "Gel")).toBeGreaterThan(0);
    expect(toy.problems).toEqual([]);
  });

  test("a bad file gets a message that names the cause, and the world is untouched", async ({ toy }) => {
    await openBlank(toy);
    const hash = await stir(toy);
    const good = readFileSync(firstVersion);
    const changed = (at: number, byte: number) => Buffer.from(good).fill(byte, at, at + 1);
    const huge = PNG.sync.write(new PNG({ width: 1, height: 1 }));
    for (const at of [16, 20]) huge.writeUInt32BE(30_000, at);
    const files = {
      truncated: fileOf("a.sand", good.subarray(0, good.length - 40)),
      corrupt: fileOf("b.sand", changed(good.length >> 1, ~(good[good.length >> 1] ?? 0))),
      newer: fileOf("c.sand", changed(9, 2)),
      "not a Falling Sand world": join(projectRoot, "LICENSE"),
      "limit of 64 MiB": fileOf("d.sand", Buffer.alloc(65 << 20)),
      "limit is 100 megapixels": fileOf("e.png", huge),
      "picture is truncated": fileOf("f.jpg", Buffer.from([0xff, 0xd8, 0xff, 0xe0])),
    };
    for (const [cause, file] of Object.entries(files)) {
      await drop(toy, file);
      await expect(warningOf(toy)).toContainText(cause);
    }
    expect(await hashOf(toy)).toBe(hash);
  });

  test("a dropped PNG or JPEG becomes the materials nearest in colour", async ({ toy }) => {
    await openBlank(toy);
    for (const type of ["png", "jpeg"]) {
      const dataUrl = await toy.page.evaluate((format) => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 120, height: 80 });
        const context = canvas.getContext("2d") as CanvasRenderingContext2D;
        for (const [band, colour] of ["#2f8fd0", "#e2bd7c", "#ff5a14"].entries()) {
          context.fillStyle = colour;
          context.fillRect(40 * band, 0, 40, 80);
        }
        return canvas.toDataURL(`image/${format}`);
      }, type);
      await drop(toy, fileOf(`flag.${type}`, Buffer.from(dataUrl.split(",")[1] ?? "", "base64")));
      await expect.poll(() => toy.call("get", 10, 20)).toBe("Water");
      expect([await toy.call("get", 30, 20), await toy.call("get", 50, 20)]).toEqual(["Sand", "Lava"]);
      await toy.call("undo");
      expect(await countOf(toy, "Empty")).toBe(2400);
    }
  });

  test("the world comes back after a reload, and a link opens over it without replacing it", async ({
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    let toy = await Tab.at(page);
    const linked = await stir(toy);
    await pressInPanel(toy, "Copy link");
    await expect(page.getByText("Link copied.")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await toy.call("fill", "Gel", 0, 0, 9, 9);
    const own = await hashOf(toy);

    toy = await Tab.at(page, link);
    expect(await hashOf(toy)).toBe(linked);
    toy = await Tab.at(page, link.slice(0, -50));
    await expect(warningOf(toy)).toContainText("truncated");
    expect(await hashOf(toy)).toBe(own);
    await expect(buttonOf(toy, "Gel")).toBeVisible();
    toy = await Tab.at(page, `${address}&seed=9`);
    expect(await stateOf(toy)).toMatchObject({ tick: 0 });

    await page.evaluate(() => localStorage.setItem("pokeable.falling-sand.world", '{"start":"paused=1"}'));
    toy = await Tab.at(page);
    await expect(warningOf(toy)).toContainText("Your last world could not be brought back.");
  });

  test("a link's settings stay with its world, and are never stored as the person's", async ({ page }) => {
    const stored = () =>
      page.evaluate(() => JSON.parse(localStorage.getItem("pokeable.falling-sand.settings") ?? "{}").values);
    const shown = async () => [await settingOf(toy, "gravity"), await settingOf(toy, "airDrag")];
    let toy = await Tab.at(page);
    await stir(toy);
    const file = await download(toy, "Save world");
    const link = `${address}#world=${readFileSync(file).toString("base64url")}`;
    await toy.call("set", "gravity", 1);
    await toy.call("set", "airDrag", 0.7);
    await expect.poll(stored).toEqual({ airDrag: 0.7 });

    toy = await Tab.at(page, link);
    expect(await shown()).toEqual([0.8, 0.3]);
    await toy.call("set", "blastForce", 0.25);
    await expect.poll(stored).toEqual({ airDrag: 0.7, blastForce: 0.25 });
    toy = await Tab.at(page);
    expect(await shown(), "the kept world").toEqual([1, 0.7]);

    await drop(toy, file);
    await expect.poll(shown).toEqual([0.8, 0.3]);
    toy = await Tab.at(page);
    expect(await shown(), "the file, now the kept world").toEqual([0.8, 0.3]);
    expect(await stored()).toEqual({ airDrag: 0.7, blastForce: 0.25 });
    toy = await Tab.at(page, `${address}&seed=9`);
    expect(await shown(), "a new world").toEqual([1, 0.7]);
  });

  test("a setting that is changed after the world was kept comes back with it", async ({ page }) => {
    let toy = await Tab.at(page);
    await stir(toy);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await toy.call("set", "gravity", 0.5);
    toy = await Tab.at(page);
    expect(await settingOf(toy, "gravity")).toBe(0.5);
  });

  test("a setting from a later visit wins over the kept world's, which keeps its others", async ({
    page,
  }) => {
    let toy = await Tab.at(page);
    await stir(toy);
    await toy.call("set", "airDrag", 0.7);
    const file = await download(toy, "Save world");
    await toy.call("set", "airDrag", 0.9);
    await drop(toy, file);
    await expect.poll(() => settingOf(toy, "airDrag")).toBe(0.7);

    toy = await Tab.at(page, `${address}&seed=9`);
    await toy.call("set", "gravity", 1);
    await toy.call("set", "blastForce", 0.25);
    toy = await Tab.at(page);
    expect(await countOf(toy, "Gel"), "the kept world").toBeGreaterThan(0);
    const settings = { gravity: 1, blastForce: 0.25, airDrag: 0.7 };
    for (const [name, value] of Object.entries(settings))
      expect(await settingOf(toy, name), name).toBe(value);
  });

  test("a change of brush does not write a paused world again", async ({ page }) => {
    const key = "pokeable.falling-sand.world";
    const writesOnHiding = () =>
      page.evaluate((name) => {
        localStorage.removeItem(name);
        document.dispatchEvent(new Event("visibilitychange"));
        return localStorage.getItem(name) !== null;
      }, key);
    const toy = await Tab.at(page);
    await stir(toy);
    expect(await writesOnHiding()).toBe(true);
    await toy.call("setTool", "Water");
    await toy.call("set", "brushSize", 20);
    expect(await writesOnHiding()).toBe(false);
    await toy.call("set", "gravity", 0.5);
    expect(await writesOnHiding()).toBe(true);
  });

  test("in a sandbox the page says so, and hands the world over as text that opens again", async ({
    toy,
  }) => {
    await openBlank(toy);
    const hash = await stir(toy);
    const dialog = toy.frame.getByRole("dialog");
    await pressInPanel(toy, "Export PNG");
    await expect(dialog.getByRole("img")).toBeVisible();
    await buttonOf(toy, "Close").click();
    await pressInPanel(toy, "Copy link");
    await expect(dialog.getByRole("textbox")).toHaveValue(/^file:.*#world=[\w-]+$/);
    await buttonOf(toy, "Close").click();
    await pressInPanel(toy, "Save world");
    await expect(dialog).toContainText("sandbox, which blocks downloads");
    const text = await dialog.getByRole("textbox").inputValue();
    await toy.page.keyboard.press("c");
    await buttonOf(toy, "Copy").click();
    await buttonOf(toy, "Close").click();
    expect(await hashOf(toy)).toBe(hash);

    const wrapped = text.replace(/.{70}/g, "$&\r\n");
    const waysIn = [
      () => toy.page.keyboard.press("Control+v"),
      () => drop(toy, fileOf("world.txt", Buffer.from(`\ufeff${wrapped}`, "utf16le"))),
      async () => {
        await pressInPanel(toy, "Paste…");
        await dialog.getByRole("textbox").fill(wrapped);
        await buttonOf(toy, "Open").click();
      },
    ];
    for (const open of waysIn) {
      await toy.call("clear");
      await open();
      await expectHash(toy, hash);
    }
  });
});
