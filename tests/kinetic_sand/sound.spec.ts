// Kinetic Sand's recipes, rendered offline through the page's own mixer.
import type { SoundRecipe } from "../../src/hosts/web/description.ts";
import { expect, inBrowser, test } from "../browser/harness.ts";
import { beatOf, centroidHz, held, loudestDb, shareBetween } from "../browser/listening.ts";
import { type Character, SoundBooth } from "../browser/sound-booth.ts";
import { openPaused, smallViewport } from "./sand-page.ts";

test.skip(({ renderer }) => renderer !== "webgl2", "sound does not depend on the renderer");

const characters: Record<string, Character> = {
  knife: { words: "a crisp shhk", hz: [1500, 24000], seconds: [1, 1.4] },
  pour: { words: "a fine sifting hiss", hz: [5000, 24000], seconds: [1, 1.4] },
  rake: { words: "a dry scratch", hz: [900, 6000], seconds: [1, 1.4] },
  roller: { words: "a low rumble", hz: [0, 600], seconds: [1, 1.4] },
  slump: { words: "a low soft fwump", hz: [0, 400], seconds: [0.35, 1] },
  clump: { words: "a small dull tick", hz: [150, 1500], seconds: [0.02, 0.13] },
  squelch: { words: "a muffled crunch", hz: [50, 1500], seconds: [0.2, 0.6] },
  splat: { words: "a soft splat", hz: [0, 1200], seconds: [0.12, 0.45] },
  pat: { words: "a pat", hz: [80, 900], seconds: [0.04, 0.15] },
  pop: { words: "a hollow pop", hz: [300, 850], seconds: [0.04, 0.15] },
  thump: { words: "a soft thump", hz: [0, 250], seconds: [0.15, 0.45] },
  sweep: { words: "a long brush", hz: [500, 7000], seconds: [0.6, 1.4] },
  chime: { words: "a tiny chime", hz: [1250, 2050], seconds: [0.4, 1.1] },
  toast: { words: "a very soft tick", hz: [1200, 2200], seconds: [0.02, 0.08] },
};

let recipes: SoundRecipe[];
let booth: SoundBooth;

test.beforeEach(async ({ page }) => {
  recipes ??= await inBrowser("quickWebgl2", smallViewport, async (toy) => {
    await openPaused(toy);
    return toy.call<SoundRecipe[]>("soundRecipes");
  });
  booth = await SoundBooth.open(page, recipes);
});

test("every sound is audible but quiet, and has the spectrum and length of its description", async () => {
  await booth.expectCharacters(characters);
});

test("a slow knife is a gentle hiss, and a fast one is louder and crunchier", async () => {
  const [slow, fast] = [await booth.play("knife", 0.12), await booth.play("knife", 1)];
  expect(loudestDb(slow)).toBeGreaterThan(-42);
  expect(shareBetween(slow, 3500, 24000)).toBeGreaterThan(0.8);
  expect(loudestDb(fast)).toBeGreaterThan(loudestDb(slow) + 6);
  expect(centroidHz(fast)).toBeLessThan(0.8 * centroidHz(slow));
});

test("the rake's rhythm follows its speed, and the roller is smooth", async () => {
  const beatAt = async (name: string, strength: number) =>
    beatOf(await booth.record(held(name, strength, 2.5), { seconds: 2.5 }), 0.3, 2.3);
  const [slow, fast] = [await beatAt("rake", 0.18), await beatAt("rake", 1)];
  expect(Math.min(slow.depth, fast.depth)).toBeGreaterThan(0.5);
  expect(fast.hz).toBeGreaterThanOrEqual(2 * slow.hz);
  expect((await beatAt("roller", 1)).depth).toBeLessThan(0.25);
});

test("the chime has two notes", async () => {
  const chime = await booth.play("chime");
  expect(shareBetween(chime, 1250, 1400)).toBeGreaterThan(0.25);
  expect(shareBetween(chime, 1900, 2050)).toBeGreaterThan(0.25);
});

test("200 sounds at once do not clip, even at full volume", async () => {
  const lowOnes = ["thump", "splat", "slump", "pat", "pop", "squelch", "clump", "roller"];
  for (const names of [booth.names, lowOnes, ["clump"]]) await booth.expectNoClipping(names);
});

test("200 sounds at once take 16 voices, which are free again when they end", async () => {
  await booth.expectSixteenVoices("knife", 1.5);
});

test("the volume turns everything down, as far as silence", async () => {
  const thumpAt = (volume: number) => booth.record([{ name: "thump", strength: 1, atS: 0 }], { volume });
  expect(loudestDb(await thumpAt(0.7)) - loudestDb(await thumpAt(0.35))).toBeCloseTo(12, 0);
  expect((await thumpAt(0)).peak).toBe(0);
});
