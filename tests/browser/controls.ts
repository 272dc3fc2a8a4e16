// Reads a toy's settings, and checks that its interface works without a mouse or a screen.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { projectRoot, type ToyPage } from "../../tools/toy-page.ts";
import { expect } from "./harness.ts";

export async function settingOf(toy: Pick<ToyPage, "call">, name: string): Promise<unknown> {
  const settings = await toy.call<{ name: string; value: unknown }[]>("settings");
  return settings.find((setting) => setting.name === name)?.value;
}

/** Expects the focus to show on the control of that name, presses the key if there is one, and tabs on. */
export async function tabPast({ frame, page }: ToyPage, name: string, key = ""): Promise<void> {
  const focused = frame.locator(":focus");
  await expect(focused).toHaveAccessibleName(name);
  await expect(focused).toHaveCSS("outline-style", "solid");
  if (key) await page.keyboard.press(key);
  await page.keyboard.press("Tab");
}

/** Opens a toy paused and outside any frame, so that axe judges its page alone. */
export async function openForAxe(page: Page, path: string): Promise<void> {
  await page.goto(`${pathToFileURL(join(projectRoot, path))}?paused=1&quality=low`);
  await page.waitForSelector("html[data-ready='1']", { state: "attached" });
}

export async function expectAxeFindsNothing(page: Page): Promise<void> {
  const { violations, passes } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain("button-name");
}
