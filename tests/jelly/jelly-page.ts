// What the browser tests know of the Tearable Jelly page.
import type { ToyPage } from "../../tools/toy-page.ts";
import type { Pixel } from "../browser/pointers.ts";

export const jellyPage = "dist/tearable-jelly.html";

export interface Piece {
  volume: number;
  centre: [x: number, y: number, z: number];
  lowest: number;
  highest: number;
  screen: Pixel;
}

/** Paused, so that time passes only when a test steps it. */
export function openPaused(toy: ToyPage): Promise<void> {
  return toy.open(jellyPage, "test=1&paused=1&quality=low");
}

/** The largest first. */
export async function piecesOf(toy: ToyPage): Promise<[Piece, ...Piece[]]> {
  const { pieces } = await toy.call<{ pieces: [Piece, ...Piece[]] }>("inspect");
  return pieces.sort((a, b) => b.volume - a.volume);
}
