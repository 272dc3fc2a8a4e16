// What the browser tests know of the Kinetic Sand page.
import type { ToyPage } from "../../tools/toy-page.ts";
import { expect, Picture } from "../browser/harness.ts";

export { drawNothing } from "../browser/stubs.ts";
export const sandPage = "dist/kinetic-sand.html";
/** A frame drawn in software costs by the pixel. */
export const smallViewport = { width: 240, height: 240 };
export const loafTopCm = 8.3;

export type Pixel = [x: number, y: number];

export interface Inspection {
  hash: string;
  tick: number;
  awake: number;
  massByColour: number[];
  meshVolume: number;
  disturbed: number;
  outsideTray: number;
  cellSize: number;
  dino: { x: number; y: number; z: number };
}

export function inspect(toy: ToyPage): Promise<Inspection> {
  return toy.call("inspect");
}

export async function pictureOf(toy: ToyPage): Promise<Picture> {
  return new Picture(await toy.picture());
}

/** Paused, so that a frame is drawn only when a test changes something. */
export function openPaused(toy: ToyPage): Promise<void> {
  return toy.open(sandPage, "test=1&paused=1&quality=low");
}

/** The ends of a drag that crosses the top of the loaf 4 cm from its right end. */
export async function crosswiseDrag(toy: ToyPage): Promise<[Pixel, Pixel]> {
  return [await toy.call("project", 7, loafTopCm, -4.3), await toy.call("project", 7, loafTopCm, 6.5)];
}

/** A picture of one flat colour would pass any comparison. */
export function expectScene(picture: Picture): void {
  const shares = [0.1, 0.3, 0.5, 0.7, 0.9];
  const greens = shares.flatMap((down) => shares.map((across) => picture.colourAt(across, down)[1] ?? 0));
  expect(Math.max(...greens) - Math.min(...greens), "the picture has contrast").toBeGreaterThan(15);
}
