// Settings are remembered where there is storage. These pages are opened outside the sandbox unless a test says.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { projectRoot } from "../../../tools/toy-page.ts";
import { settingOf } from "../../browser/controls.ts";
import { expect, test } from "../../browser/harness.ts";
import { drawNothing } from "../../browser/stubs.ts";
import { worldPage } from "./world-page.ts";

test.skip(({ renderer }) => renderer !== "webgl2", "storage does not depend on the renderer");
test.beforeEach(({ page }) => page.addInitScript(drawNothing));

const key = "pokeable.falling-sand.settings";

type Hooked = { __toy: { settings(): { name: string; value: unknown; default: unknown }[] } };

async function open(page: Page, query: string): Promise<void> {
  await page.goto(`${pathToFileURL(join(projectRoot, worldPage))}?quality=low&${query}`);
  await page.waitForSelector("html[data-ready='1']", { state: "attached" });
}

/** The settings that differ from their defaults when the page is opened again. */
async function changedOnOpening(page: Page): Promise<Record<string, unknown>> {
  await open(page, "test=1");
  const settings = await page.evaluate(() => (window as unknown as Hooked).__toy.settings());
  return Object.fromEntries(
    settings.filter((each) => each.value !== each.default).map(({ name, value }) => [name, value]),
  );
}

const readRecord = (page: Page) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(name) ?? "null"), key);
const writeRecord = (page: Page, text: string) =>
  page.evaluate((item) => localStorage.setItem(item.key, item.text), { key, text });

test("settings outlast the page until they are reset", async ({ page }) => {
  await open(page, "paused=1");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("button", { name: "Blobby" }).click();
  await page.getByRole("switch", { name: "Grain noise" }).click();
  await page.getByRole("slider", { name: "Gravity" }).fill("-0.5");
  const values = { style: "blobby", grainNoise: false, gravity: -0.5 };
  expect(await readRecord(page)).toEqual({ version: 1, values });
  expect(await changedOnOpening(page)).toEqual(values);

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("button", { name: "Reset to Defaults" }).click();
  expect(await readRecord(page)).toEqual({ version: 1, values: {} });
});

test("junk is ignored, and what a later release stored is kept", async ({ page }) => {
  await open(page, "paused=1");
  for (const junk of ["{oops", '{"values":[3]}']) {
    await writeRecord(page, junk);
    expect(await changedOnOpening(page), junk).toEqual({});
  }
  const values = {
    speed: 99,
    gravity: "up",
    style: "oily",
    airDrag: null,
    paused: true,
    strictStep: true,
    tides: 2,
  };
  await writeRecord(page, JSON.stringify({ version: 7, values }));
  expect(await changedOnOpening(page)).toEqual({ speed: 20, strictStep: true });
  await page.keyboard.press("]");
  await expect.poll(() => readRecord(page)).toMatchObject({ values: { brushSize: 7, tides: 2 } });
});

test("in the sandbox, where storage throws, settings still work", async ({ toy }) => {
  await toy.open(worldPage, "test=1&paused=1&quality=low");
  await expect(toy.frame.evaluate(() => localStorage)).rejects.toThrow("sandboxed");
  await toy.call("set", "gravity", 0.5);
  expect(await settingOf(toy, "gravity")).toBe(0.5);
});
