// Tearable Jelly's recipes, rendered offline through the page's own mixer.
import type { SoundRecipe } from "../../src/hosts/web/description.ts";
import { expect, inBrowser, test } from "../browser/harness.ts";
import { beatOf, centroidHz, loudestDb, shareBetween } from "../browser/listening.ts";
import { type Character, SoundBooth } from "../browser/sound-booth.ts";
import { drawNothing } from "../browser/stubs.ts";

test.skip(({ renderer }) => renderer !== "webgl2", "sound does not depend on the renderer");

const characters: Record<string, Character> = {
  squish: { words: "a soft squish", hz: [80, 1200], seconds: [0.1, 0.3] },
  press: { words: "a deep ooze", hz: [120, 800], seconds: [1, 1.4] },
  creak: { words: "a wet creak", hz: [500, 2500], seconds: [1, 1.4] },
  rip: { words: "a ragged wet rip", hz: [300, 3000], seconds: [0.3, 0.7] },
  snap: { words: "a sticky snap", hz: [400, 3000], seconds: [0.02, 0.12] },
  swish: { words: "a clean swish", hz: [2000, 12000], seconds: [0.12, 0.3] },
  schlup: { words: "a soft schlup", hz: [120, 1300], seconds: [0.15, 0.35] },
  whoosh: { words: "a whoosh", hz: [300, 2500], seconds: [0.3, 0.65] },
  thud: { words: "a low thud", hz: [0, 250], seconds: [0.3, 0.8] },
  bloop: { words: "a small bloop", hz: [150, 600], seconds: [0.06, 0.2] },
  squelch: { words: "a squelch", hz: [60, 1200], seconds: [0.3, 0.6] },
  pop: { words: "a little pop", hz: [400, 1300], seconds: [0.02, 0.1] },
  slump: { words: "a low slump", hz: [0, 450], seconds: [0.3, 0.75] },
  slurp: { words: "a slurp", hz: [400, 3000], seconds: [0.7, 1] },
  hop: { words: "a bouncy hop", hz: [140, 550], seconds: [0.35, 0.6] },
  chord: { words: "a happy chord", hz: [480, 1100], seconds: [1, 1.5] },
  toast: { words: "a very soft drip", hz: [1050, 1800], seconds: [0.02, 0.08] },
};

let recipes: SoundRecipe[];
let booth: SoundBooth;

test.beforeEach(async ({ page }) => {
  recipes ??= await inBrowser("quickWebgl2", { width: 96, height: 96 }, async (toy) => {
    await toy.page.addInitScript(drawNothing);
    await toy.open("dist/tearable-jelly.html", "test=1&paused=1&quality=low");
    return toy.call<SoundRecipe[]>("soundRecipes");
  });
  booth = await SoundBooth.open(page, recipes);
});

test("every sound is audible but quiet, and has the spectrum and length of its description", async () => {
  await booth.expectCharacters(characters);
});

test("a bigger piece or a deeper poke sounds deeper, and a longer pull higher", async () => {
  const pitchRatio = async (name: string): Promise<number> => {
    const [weak, strong] = [await booth.play(name, 0.25), await booth.play(name, 1)];
    expect.soft(loudestDb(weak), `a weak ${name} is still heard`).toBeGreaterThan(-45);
    return centroidHz(strong) / centroidHz(weak);
  };
  for (const name of ["rip", "thud", "schlup", "squelch", "press"]) {
    expect.soft(await pitchRatio(name), name).toBeLessThan(0.8);
  }
  expect(await pitchRatio("creak")).toBeGreaterThan(1.5);
});

test("the thud and the chord wobble, the chord is major, and the slurp waits for the slump", async () => {
  const thud = await booth.play("thud");
  const swellsAgain = thud.loudness.some(
    (level, step) => step > 10 && level > 1.3 * (thud.loudness[step - 3] ?? 1),
  );
  expect(swellsAgain).toBe(true);

  const chord = await booth.play("chord");
  expect(beatOf(chord, 0, 1).hz).toBe(9);
  for (const noteHz of [523, 659, 784, 1047]) {
    expect(shareBetween(chord, noteHz - 60, noteHz + 60), `${noteHz} Hz`).toBeGreaterThan(0.1);
  }

  const slurp = await booth.play("slurp");
  expect(slurp.loudness.findIndex((level) => level > 0) / 100).toBeCloseTo(0.3, 1);
});

test("200 sounds at once neither clip nor take more than 16 voices", async () => {
  const cascade = ["rip", "snap", "thud", "bloop", "squelch", "schlup"];
  for (const names of [booth.names, cascade, ["thud"]]) await booth.expectNoClipping(names);
  await booth.expectSixteenVoices("creak", 2.5);
});
