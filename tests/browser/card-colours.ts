// What each tile of the test card (tests/engine/test_card) must look like.
import type { ToyPage } from "../../tools/toy-page.ts";
import { expect, Picture } from "./harness.ts";

const tolerance = 2;

/** The feature, its place in tiles from the top left, and its colour. */
const probes: [string, number, number, number[]][] = [
  ["shadowed top of a depth map", 0.5, 0.25, [0, 0, 255]],
  ["lit bottom of a depth map", 0.5, 0.75, [255, 255, 255]],
  ["mip level of a 3D texture", 1.5, 0.5, [0, 128, 255]],
  ["one slice written into a 3D texture", 2.5, 0.5, [255, 100, 150]],
  ["rgba32f loaded in the vertex stage", 3.5, 0.5, [64, 128, 191]],
  ["HDR mip level drawn from the one before", 0.5, 1.5, [191, 128, 64]],
  ["top row of a repeating texture", 1.5, 1.25, [220, 220, 220]],
  ["bottom row of a repeating texture", 1.5, 1.75, [100, 100, 100]],
  ["r16f filtered in the vertex stage", 2.5, 1.5, [128, 0, 128]],
  ["uniforms at an offset, rewritten between passes", 3.5, 1.5, [102, 204, 51]],
  ["front face, from a first index", 0.75, 2.75, [255, 128, 0]],
  ["culled face", 1.5, 2.5, [51, 51, 51]],
  ["alpha blending", 2.5, 2.5, [153, 153, 153]],
  ["additive blending", 3.5, 2.5, [151, 101, 51]],
  ["depth test between instances", 0.5, 3.5, [0, 200, 100]],
  ["alpha to coverage", 1.5, 3.5, [153, 153, 26]],
  ["inside of a triangle", 2.25, 3.25, [255, 255, 255]],
  ["packed vertex formats", 3.5, 3.5, [0, 255, 0]],
];

/** The interface must be hidden. */
export async function expectCard(toy: ToyPage): Promise<Picture> {
  const picture = new Picture(await toy.picture());
  for (const [feature, column, row, expected] of probes) {
    const colour = picture.colourAt(column / 4, row / 4);
    const error = Math.max(...colour.map((value, channel) => Math.abs(value - (expected[channel] ?? 0))));
    expect.soft(error, `${feature}: ${colour} should be ${expected}`).toBeLessThanOrEqual(tolerance);
  }
  return picture;
}
