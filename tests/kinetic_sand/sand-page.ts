// What the browser tests know of the Kinetic Sand page.
import type { ToyPage } from "../../tools/toy-page.ts";
import type { Pixel } from "../browser/pointers.ts";

export { expectScene, pictureOf, smallViewport } from "../browser/pictures.ts";
export { drawNothing } from "../browser/stubs.ts";
export const sandPage = "dist/kinetic-sand.html";
export const loafTopCm = 8.3;

export type { Pixel };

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

/** Paused, so that a frame is drawn only when a test changes something. */
export function openPaused(toy: ToyPage): Promise<void> {
  return toy.open(sandPage, "test=1&paused=1&quality=low");
}

/** The ends of a drag that crosses the top of the loaf 4 cm from its right end. */
export async function crosswiseDrag(toy: ToyPage): Promise<[Pixel, Pixel]> {
  return [await toy.call("project", 7, loafTopCm, -4.3), await toy.call("project", 7, loafTopCm, 6.5)];
}
