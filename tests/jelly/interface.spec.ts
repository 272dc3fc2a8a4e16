import type { Locator } from "@playwright/test";
import { type Colour, contrast } from "../../src/hosts/web/interface/colour.ts";
import type { ToyPage } from "../../tools/toy-page.ts";
import { expectAxeFindsNothing, openForAxe, settingOf, tabPast } from "../browser/controls.ts";
import { layoutFaults, outlineOf, type Point, windowSizes } from "../browser/geometry.ts";
import { expect, test } from "../browser/harness.ts";
import { drawNothing } from "../browser/stubs.ts";
import { jellyPage, openPaused } from "./jelly-page.ts";

test.skip(({ renderer }) => renderer !== "webgl2", "the interface does not depend on the renderer");
test.use({ viewport: { width: 900, height: 900 }, contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => page.addInitScript(drawNothing));

const hints = {
  Poke: "Tap to poke. Hold to squish.",
  Stretch: "Grab and pull. Pull too far and it rips.",
  Knife: "Drag a line across the jelly to slice it.",
  Fling: "Grab a piece and throw it.",
  Smoosh: "Drop a piece onto another to merge them.",
};
/** By their labels. */
const colours = {
  Clear: "clear",
  Tint: "tint",
  Layers: "layers",
  Swirl: "swirl",
  "Two-tone": "twoTone",
  Strawberry: "strawberry",
  Lime: "lime",
  "Blue raspberry": "blueRaspberry",
  Grape: "grape",
  Orange: "orange",
  Cola: "cola",
};

function buttonOf(toy: ToyPage, name: string): Locator {
  return toy.frame.getByRole("button", { name, exact: true });
}

function largeCubeOutline(toy: ToyPage): Promise<Point[]> {
  return outlineOf(toy, 0.6, 1.2, 0.6);
}

type ThemeColours = Record<"heading" | "card" | "accent" | "pickedText" | "pickedTile", Colour>;

/** Runs in the page. */
function readTheme(): ThemeColours {
  const colourOf = (selector: string, property: string): Colour => {
    const css = getComputedStyle(document.querySelector(selector) as Element).getPropertyValue(property);
    return css.match(/\d+/g)?.slice(0, 3).map(Number) as Colour;
  };
  const tile = ".tile[aria-pressed=true]";
  return {
    heading: colourOf("h1", "color"),
    card: colourOf(".card", "background-color"),
    accent: colourOf(tile, "box-shadow"),
    pickedText: colourOf(tile, "color"),
    pickedTile: colourOf(tile, "background-color"),
  };
}

test("nothing covers the jelly, overlaps or is cut off, at any size and with any panel open", async ({
  toy,
}) => {
  await openPaused(toy);
  await toy.call("set", "muted", true);
  await toy.call("set", "colour", "tint"); // With its picker, the card is at its tallest.
  const announcements = [
    '<p class="toast"><svg class="icon"></svg>Back in one piece</p>',
    '<p class="badge"><svg class="icon"></svg>Good as new. Nobody will know.</p>',
  ];
  for (const size of windowSizes) {
    await toy.page.setViewportSize(size);
    await expect(toy.frame.locator("canvas")).toHaveAttribute("width", `${size.width}`);
    const panelsMayScroll = Math.min(size.width, size.height) < 600;
    for (const panel of ["", "Jelly", "Jelly", "How it tears", "How it tears"]) {
      if (panel) await buttonOf(toy, panel).click();
      const outline = await largeCubeOutline(toy);
      const where = `${size.width}×${size.height}, after pressing "${panel}"`;
      for (const announcement of announcements) {
        await toy.frame.locator(".toasts").evaluate((node, html) => {
          node.innerHTML = html;
        }, announcement);
        expect.soft(await layoutFaults(toy, outline, { panelsMayScroll }), where).toEqual([]);
      }
    }
  }
});

test("Reset and Pause stay in view in a low window", async ({ toy }) => {
  await openPaused(toy);
  await toy.page.setViewportSize({ width: 1366, height: 650 });
  await expect(toy.frame.locator("canvas")).toHaveAttribute("width", "1366");
  for (const name of ["Reset", "Resume"]) await expect(buttonOf(toy, name)).toBeInViewport({ ratio: 0.99 });
  const card = await toy.frame.locator(".card").boundingBox();
  const pill = await buttonOf(toy, "Resume").boundingBox();
  expect(pill?.width).toBeGreaterThan(0.8 * (card?.width ?? Infinity));
  await toy.frame.getByRole("switch", { name: "X-ray" }).click();
  expect(await settingOf(toy, "xray")).toBe(true);
});

test("the words are right, and every control on the card follows the mouse", async ({ toy }) => {
  await openPaused(toy);
  const { frame } = toy;
  await expect(frame.getByRole("banner")).toHaveText(
    /^Pokeable · Specimen 014\s*Tearable Jelly\. Pull it\. Rip it\. Put it back\./,
  );
  await expect(frame.getByRole("term")).toHaveText(["pieces", "volume", "stretch", "record"]);

  for (const [tool, hint] of Object.entries(hints)) {
    await buttonOf(toy, tool).click();
    expect(await toy.state()).toMatchObject({ tool: tool.toLowerCase() });
    await expect(frame.getByText(hint)).toBeVisible();
  }
  for (const [label, name] of Object.entries(colours)) {
    await buttonOf(toy, label).click();
    expect(await settingOf(toy, "colour")).toBe(name);
    await expect(frame.getByRole("slider", { name: "Hue" })).toBeVisible({ visible: name === "tint" });
  }

  await toy.call("set", "color", "tint");
  await expect(buttonOf(toy, "Tint")).toHaveAttribute("aria-pressed", "true");
  await buttonOf(toy, "Mint").click();
  await expect(frame.getByRole("slider", { name: "Hue" })).toHaveValue("145");
  await expect(buttonOf(toy, "Mint")).toHaveAttribute("aria-pressed", "true");
  await frame.getByRole("slider", { name: "Hue" }).fill("200");
  await expect(frame.getByText("200°")).toBeVisible();
  await expect(buttonOf(toy, "Mint")).toHaveAttribute("aria-pressed", "false");

  await buttonOf(toy, "Small").click();
  expect(await settingOf(toy, "size")).toBe("small");
  await frame.getByRole("switch", { name: "Fruit bits" }).click();
  expect(await settingOf(toy, "fruitBits")).toBe(true);
  await buttonOf(toy, "Reset").click();
  expect(await toy.call("sounds"), "once for the size, and once for Reset").toMatchObject({ slump: 2 });
  await buttonOf(toy, "How it tears").click();
  await expect(frame.getByRole("listitem")).toHaveCount(6);
});

test("every key works, and the card shows it", async ({ toy }) => {
  await openPaused(toy);
  const { frame } = toy;
  const { keyboard } = toy.page;
  await frame.locator(".stage").click({ position: { x: 5, y: 5 } });
  for (const [index, tool] of Object.keys(hints).entries()) {
    await keyboard.press(`${index + 1}`);
    await expect(buttonOf(toy, tool)).toHaveAttribute("aria-pressed", "true");
  }
  for (const [key, name] of Object.entries({ g: "Glow mode", f: "Fruit bits", x: "X-ray" })) {
    await keyboard.press(key);
    await expect(frame.getByRole("switch", { name })).toBeChecked();
  }
  await keyboard.press("m");
  await expect(frame.getByText("MUTED")).toBeVisible();
  await keyboard.press("c");
  await expect(frame.getByRole("button")).toHaveCount(0);
  await keyboard.press("c");

  const atHome = await largeCubeOutline(toy);
  await toy.call("setView", 90, 40, 9, 0, 0.5, 0);
  expect(await largeCubeOutline(toy)).not.toEqual(atHome);
  await keyboard.press("0");
  await expect.poll(() => largeCubeOutline(toy)).toEqual(atHome);

  await keyboard.press("r");
  expect(await toy.call("sounds")).toMatchObject({ slump: 1 });
  await expect(frame.getByText("PAUSED")).toBeVisible();
  await keyboard.press("Space");
  await expect(buttonOf(toy, "Pause")).toBeVisible();
});

test("Tab reaches every control in order, and each works from the keyboard", async ({ toy }) => {
  await openPaused(toy);
  const pass = async (...names: string[]): Promise<void> => {
    for (const name of names) await tabPast(toy, name);
  };
  await toy.page.keyboard.press("Tab");
  await pass("Sound on. Mute", "Jelly", "Poke", "Stretch");
  await tabPast(toy, "Knife", "Space");
  await pass("Fling", "Smoosh");
  for (const name of ["Softness", "Tear strength", "Wobble"]) await tabPast(toy, name, "End");
  for (const name of ["Gravity", "Sound"]) await tabPast(toy, name, "Home");
  await pass("Small", "Medium", "Large", "Clear");
  await tabPast(toy, "Tint", "Enter");
  await pass(...Object.keys(colours).slice(2), "Coral", "Amber", "Lemon", "Mint", "Aqua", "Sapphire");
  await tabPast(toy, "Violet", "Space");
  await pass("Pink");
  await tabPast(toy, "Hue", "ArrowRight");
  for (const name of ["Glow mode", "Fruit bits", "Slow motion", "X-ray"]) await tabPast(toy, name, "Space");
  await pass("Cinema", "Reset", "Resume", "How it tears");

  expect(await toy.state()).toMatchObject({ tool: "knife", paused: true });
  const sliders = { softness: 1, tearStrength: 1, wobble: 1, gravity: 0, sound: 0, hue: 269 };
  const switches = { glow: true, fruitBits: true, slowMotion: true, xray: true };
  for (const [name, value] of Object.entries({ ...sliders, ...switches })) {
    expect(await settingOf(toy, name), name).toBe(value);
  }
});

test("the accent follows the jelly and stays legible, and Glow mode turns the card dark", async ({ toy }) => {
  await openPaused(toy);
  const themeWith = async (name: string, value: unknown): Promise<ThemeColours> => {
    await toy.call("set", name, value);
    return toy.frame.evaluate(readTheme);
  };
  const expectLegible = ({ card, accent, pickedText, pickedTile }: ThemeColours, label: string): void => {
    expect.soft(contrast(accent, card), label).toBeGreaterThanOrEqual(3);
    expect.soft(contrast(pickedText, pickedTile), label).toBeGreaterThanOrEqual(4.5);
  };

  for (const glows of [true, false]) {
    const { card, heading } = await themeWith("glow", glows);
    const [darker, lighter] = glows ? [card, heading] : [heading, card];
    expect(Math.max(...darker)).toBeLessThan(60);
    expect(Math.min(...lighter)).toBeGreaterThan(230);

    for (const [channel, preset] of ["strawberry", "lime", "blueRaspberry"].entries()) {
      const { accent } = await themeWith("colour", preset);
      expect(accent.indexOf(Math.max(...accent)), `the strongest primary of ${preset}`).toBe(channel);
    }
    for (const name of Object.values(colours)) expectLegible(await themeWith("colour", name), name);
    await toy.call("set", "colour", "tint");
    for (let hue = 0; hue < 360; hue += 60) expectLegible(await themeWith("hue", hue), `${hue}°`);
  }
});

test("axe finds nothing, in any layout, light or dark", async ({ page }) => {
  await openForAxe(page, jellyPage);
  await page.getByRole("button", { name: "Tint" }).click();
  await expectAxeFindsNothing(page);
  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ] as const) {
    await page.keyboard.press("g");
    await page.setViewportSize({ width, height });
    await expect(page.locator("canvas")).toHaveAttribute("width", `${width}`);
    await page.getByRole("button", { name: "Jelly" }).click();
    await expectAxeFindsNothing(page);
  }
});
