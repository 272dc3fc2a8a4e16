// Records a toy's sounds offline, and puts figures on them.
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { buildSync } from "esbuild";
import type { Recording, Session } from "./sound-lab.ts";

export type Recorder = (session: Session) => Promise<Recording>;

/** Loads the mixer into a page of any kind. */
export async function openRecorder(page: Page): Promise<Recorder> {
  const { outputFiles } = buildSync({
    entryPoints: [join(import.meta.dirname, "sound-lab.ts")],
    bundle: true,
    write: false,
    globalName: "soundLab",
  });
  await page.addScriptTag({ content: outputFiles[0]?.text ?? "" });
  type Lab = { soundLab: { record: Recorder } };
  return (session) => page.evaluate((given) => (window as unknown as Lab).soundLab.record(given), session);
}

/** The cues of a sound that a toy sustains on every frame. */
export function held(name: string, strength: number, seconds: number): Session["cues"] {
  return Array.from({ length: seconds * 60 }, (_, frame) => ({ name, strength, atS: frame / 60 }));
}

export function shareBetween({ spectrum, bandHz }: Recording, lowHz: number, highHz: number): number {
  const bands = spectrum.slice(Math.round(lowHz / bandHz), Math.round(highHz / bandHz));
  return bands.reduce((sum, share) => sum + share, 0);
}

export function centroidHz({ spectrum, bandHz }: Recording): number {
  return spectrum.reduce((sum, share, band) => sum + share * band * bandHz, 0);
}

/** The loudest 10 ms, in decibels below full scale. */
export function loudestDb({ loudness }: Recording): number {
  return 20 * Math.log10(Math.max(...loudness));
}

/** Until it has fallen for good by 40 dB. */
export function lengthS({ loudness }: Recording): number {
  const floor = Math.max(...loudness) / 100;
  return (loudness.findLastIndex((level) => level > floor) + 1) / 100;
}

/** The strongest beat in the loudness between two times: its rate, and its size as a share of the mean. */
export function beatOf({ loudness }: Recording, fromS: number, toS: number): { hz: number; depth: number } {
  const levels = loudness.slice(fromS * 100, toS * 100);
  const total = levels.reduce((sum, level) => sum + level, 0);
  const beats = Array.from({ length: 25 }, (_, index) => {
    const hz = index + 2;
    const along = (wave: (angle: number) => number) =>
      levels.reduce((sum, level, step) => sum + level * wave((2 * Math.PI * hz * step) / 100), 0);
    return { hz, depth: (2 * Math.hypot(along(Math.cos), along(Math.sin))) / total };
  });
  return beats.reduce((best, beat) => (beat.depth > best.depth ? beat : best));
}
