// Plays one toy's recipes by name, and holds the checks that every toy's sounds must pass.
import type { Page } from "@playwright/test";
import type { SoundRecipe } from "../../src/hosts/web/description.ts";
import { expect } from "./harness.ts";
import { held, lengthS, loudestDb, openRecorder, type Recorder, shareBetween } from "./listening.ts";
import type { Recording, Session } from "./sound-lab.ts";

type Range = [least: number, most: number];

/** Where three quarters of a sound's power lies, and how long it lasts. A sustained one is held for 1 s. */
export interface Character {
  words: string;
  hz: Range;
  seconds: Range;
}

/** 200 cues at one moment, which go round the names. */
function volley(names: string[], atS = 0): Session["cues"] {
  return Array.from({ length: 200 }, (_, index) => ({
    name: names[index % names.length] ?? "",
    strength: 1,
    atS,
  }));
}

export class SoundBooth {
  readonly names: string[];
  private readonly recorder: Recorder;
  private readonly recipes: SoundRecipe[];

  static async open(page: Page, recipes: SoundRecipe[]): Promise<SoundBooth> {
    return new SoundBooth(await openRecorder(page), recipes);
  }

  private constructor(recorder: Recorder, recipes: SoundRecipe[]) {
    this.recorder = recorder;
    this.recipes = recipes;
    this.names = recipes.map(({ name }) => name);
  }

  record(cues: Session["cues"], options?: Partial<Session>): Promise<Recording> {
    return this.recorder({ recipes: this.recipes, cues, volume: 0.7, seconds: 1.6, ...options });
  }

  play(name: string, strength = 1): Promise<Recording> {
    const isSustained = this.recipes.find((recipe) => recipe.name === name)?.sustained;
    return this.record(isSustained ? held(name, strength, 1) : [{ name, strength, atS: 0 }]);
  }

  /** Every sound is audible but quiet, and as described. */
  async expectCharacters(characters: Record<string, Character>): Promise<void> {
    expect(this.names).toEqual(Object.keys(characters));
    const toast = await this.play("toast");
    for (const [name, { words, hz, seconds }] of Object.entries(characters)) {
      const sound = await this.play(name);
      const label = `${name} is ${words}`;
      expect.soft(loudestDb(sound), label).toBeGreaterThan(-42);
      expect.soft(sound.peak, label).toBeLessThan(0.4);
      expect.soft(sound.peak, "nothing is softer than a toast").toBeGreaterThanOrEqual(0.999 * toast.peak);
      expect.soft(shareBetween(sound, ...hz), label).toBeGreaterThan(0.75);
      expect.soft(lengthS(sound), label).toBeGreaterThanOrEqual(seconds[0]);
      expect.soft(lengthS(sound), label).toBeLessThanOrEqual(seconds[1]);
    }
  }

  /** For 200 of these at once, at full volume. */
  async expectNoClipping(names: string[]): Promise<void> {
    const { peak } = await this.record(volley(names), { volume: 1 });
    expect(peak).toBeGreaterThan(0.1);
    expect(peak).toBeLessThan(0.9);
  }

  /** 200 sounds take 16 voices, which are free again after `freeAfterS`. A sustained sound takes one. */
  async expectSixteenVoices(sustainedName: string, freeAfterS: number): Promise<void> {
    // With one layer each and no limit of their own, a source is a voice.
    const recipes = this.recipes.map((recipe) => ({
      ...recipe,
      mostAtOnce: 200,
      layers: recipe.layers.slice(0, 1).map((layer) => ({ ...layer, pulseHz: 0 })),
    }));
    const voicesFor = async (cues: Session["cues"]): Promise<number> =>
      (await this.record(cues, { recipes })).sources;
    expect(await voicesFor(volley(this.names))).toBe(16);
    expect(await voicesFor([...volley(this.names), ...volley(this.names, freeAfterS)])).toBe(32);
    expect(await voicesFor(held(sustainedName, 1, 1))).toBe(1);
  }
}
