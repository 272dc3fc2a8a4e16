// Pictures of a toy, for tests that look at them.
import type { ToyPage } from "../../tools/toy-page.ts";
import { expect, Picture } from "./harness.ts";

/** A frame drawn in software costs by the pixel. */
export const smallViewport = { width: 240, height: 240 };

export async function pictureOf(toy: ToyPage): Promise<Picture> {
  return new Picture(await toy.picture());
}

/** The demo at that time. */
export async function stillAt(toy: ToyPage, seconds: number): Promise<Picture> {
  await toy.call("seek", seconds);
  return pictureOf(toy);
}

/** A picture of one flat colour would pass any comparison. */
export function expectScene(picture: Picture): void {
  const shares = [0.1, 0.3, 0.5, 0.7, 0.9];
  const greens = shares.flatMap((down) => shares.map((across) => picture.colourAt(across, down)[1] ?? 0));
  expect(Math.max(...greens) - Math.min(...greens), "the picture has contrast").toBeGreaterThan(15);
}
