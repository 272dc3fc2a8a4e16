// A file in tools/sheets/ exports a list of scenes by default.
import type { ToyPage } from "./toy-page.ts";

export interface Scene {
  /** Heads a section of the sheet, and starts the name of each of its files. */
  name: string;
  /** The URL's options; test=1 is added. */
  query: string;
  width: number;
  height: number;
  /** Pictures to a row of the sheet. */
  columns: number;
  /** Drives the toy, and calls `shoot` for each picture. */
  play(toy: ToyPage, shoot: (label: string) => Promise<void>): Promise<void>;
}

/** For a scene whose query has demo=1. */
export function demoAt(times: number[]): Scene["play"] {
  return async (toy, shoot) => {
    for (const seconds of times) {
      await toy.call("seek", seconds);
      await shoot(`${seconds.toFixed(2)}s`);
    }
  };
}

const loopSeconds = 4;
const stripFps = 15;

/** The whole demo, at the rate of a slow recording. */
export const demoStrip: Scene = {
  name: "strip",
  query: "demo=1&t=0",
  width: 360,
  height: 360,
  columns: 10,
  play: demoAt(Array.from({ length: loopSeconds * stripFps }, (_, frame) => frame / stripFps)),
};
