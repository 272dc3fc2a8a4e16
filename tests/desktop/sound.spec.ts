// The desktop has one mixer, and the page another on Web Audio. This holds them together.
import { join } from "node:path";
import type { SoundRecipe } from "../../src/hosts/web/description.ts";
import { projectRoot } from "../../tools/toy-page.ts";
import { SoundBooth } from "../browser/sound-booth.ts";
import { drawNothing } from "../browser/stubs.ts";
import { expect, test } from "./harness.ts";

const strength = 0.8;
/** Each sound is played several times, since much of it is chance. */
const cueCount = 6;
const gapS = 1.25;
const sampleRate = 48_000;

for (const name of ["kinetic-sand", "tearable-jelly"]) {
  test(`each sound of ${name} is as loud and as high as the page's`, async ({ toy, shell }) => {
    await toy.page.addInitScript(drawNothing);
    await toy.open(`dist/${name}.html`, "test=1&paused=1&quality=low");
    const booth = await SoundBooth.open(toy.page, await toy.call<SoundRecipe[]>("soundRecipes"));
    const program = join(projectRoot, "build/native/bin/desktop_voices");
    const desktop = JSON.parse(shell.output(`'${program}' ${name} ${strength} ${cueCount} ${gapS}`));
    expect(Object.keys(desktop)).toEqual(booth.names);

    for (const sound of booth.names) {
      const cues = Array.from({ length: cueCount }, (_, index) => ({
        name: sound,
        strength,
        atS: index * gapS,
      }));
      const { loudness, spectrum, bandHz } = await booth.record(cues, {
        volume: 1,
        seconds: cueCount * gapS,
      });
      const energy = loudness.reduce((sum, level) => sum + 0.01 * level ** 2, 0);
      const slope = spectrum.reduce(
        (sum, share, band) => sum + share * Math.sin((Math.PI * band * bandHz) / sampleRate) ** 2,
        0,
      );
      const pitchHz = (Math.asin(Math.sqrt(slope)) * sampleRate) / Math.PI;
      const decibels = 10 * Math.log10(desktop[sound].energy / energy);
      const octaves = Math.log2(desktop[sound].pitchHz / pitchHz);
      expect.soft(Math.abs(decibels), `${sound}: decibels`).toBeLessThan(2.5);
      expect.soft(Math.abs(octaves), `${sound}: octaves`).toBeLessThan(0.3);
    }
  });
}
