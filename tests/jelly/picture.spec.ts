// What is drawn: the demo, both renderers, and colour through the volume.
import { cutInTwo } from "../../tools/sheets/tearable-jelly.ts";
import type { ToyPage } from "../../tools/toy-page.ts";
import { expectBareSilentAndOnTime } from "../browser/demo.ts";
import { expect, inBrowser, test } from "../browser/harness.ts";
import { expectScene, pictureOf, smallViewport, stillAt } from "../browser/pictures.ts";
import type { Pixel } from "../browser/pointers.ts";
import { jellyPage, openPaused, type Piece, piecesOf } from "./jelly-page.ts";

test.use({ viewport: smallViewport, contextOptions: { reducedMotion: "reduce" } });

async function coloursAt(toy: ToyPage, ...points: number[][]) {
  const picture = await pictureOf(toy);
  const pixels = await Promise.all(points.map((point) => toy.call<Pixel>("project", ...point)));
  return pixels.map(([x, y]) => {
    const [red = 0, green = 0, blue = 0] = picture.colourAt(
      x / smallViewport.width,
      y / smallViewport.height,
    );
    return { red, green, blue };
  });
}

test("the demo is bare and silent, and keeps to the wall clock however slow its frames", async ({
  toy,
  renderer,
}) => {
  test.skip(renderer !== "webgl2", "the clock does not depend on the renderer");
  await expectBareSilentAndOnTime(toy, jellyPage, 4);
});

test("the loop ends on the picture that it began with", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgl2", "the renderers agree");
  await toy.open(jellyPage, "test=1&demo=1&quality=low&t=0");
  expect(await toy.state()).toMatchObject({ backend: renderer });
  const first = await pictureOf(toy);
  expect((await stillAt(toy, 2.2)).differenceFrom(first)).toBeGreaterThan(2);
  expect((await stillAt(toy, 3.97)).differenceFrom(first)).toBeLessThan(0.3);
  expect((await stillAt(toy, 3.999)).differenceFrom(first)).toBeLessThan(0.02);
});

test("the two renderers draw the same rip, in every look", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgpu", "it opens a second browser for WebGL2");
  const stillsOn = async (page: ToyPage, name: string) => {
    await page.open(jellyPage, "test=1&demo=1&quality=high&t=2.2");
    const plain = await pictureOf(page);
    await page.call("set", "colour", "swirl");
    for (const option of ["fruitBits", "glow", "xray"]) await page.call("set", option, true);
    expect(await page.state()).toMatchObject({ backend: name });
    return { plain, dressed: await pictureOf(page) };
  };
  const [webgpu, webgl2] = await Promise.all([
    stillsOn(toy, "webgpu"),
    inBrowser("quickWebgl2", smallViewport, (other) => stillsOn(other, "webgl2")),
  ]);
  expectScene(webgpu.plain);
  expect(webgpu.plain.differenceFrom(webgl2.plain)).toBeLessThan(2);
  expect(webgpu.dressed.differenceFrom(webgl2.dressed)).toBeLessThan(2);
});

test("red stays red, its shadow is coloured, and the layers lie in order", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgl2", "the renderers agree");
  await openPaused(toy);
  await toy.call("set", "cinema", true);
  const [body, shadow] = await coloursAt(toy, [0.1, 0.5, 0.5], [0.85, 0, -0.1]);
  if (!body || !shadow) throw new Error("no colours");
  expect(body.red).toBeGreaterThan(3 * body.green);
  expect(Math.abs(body.green - body.blue)).toBeLessThan(20);
  expect(shadow.red).toBeGreaterThan(1.4 * shadow.green);

  await toy.call("set", "colour", "layers");
  const layers = await coloursAt(toy, [0.1, 0.88, 0.5], [0.1, 0.44, 0.5], [0.1, 0.27, 0.5]);
  const strongest = layers.map((colour) => Object.entries(colour).sort((a, b) => b[1] - a[1])[0]?.[0]);
  expect(strongest).toEqual(["red", "green", "blue"]);
});

test("a stretched neck and a corner are pale, and the thick of the jelly is deep", async ({
  toy,
  renderer,
}) => {
  test.skip(renderer !== "webgl2", "the renderers agree");
  await toy.open(jellyPage, "test=1&demo=1&quality=low&t=0");
  const [corner, middle] = await coloursAt(toy, [-0.43, 0.1, 0.52], [0.1, 0.5, 0.5]);
  await toy.call("seek", 2);
  const [neck] = await coloursAt(toy, [1.07, 1.33, 0.3]);
  if (!corner || !middle || !neck) throw new Error("no colours");
  expect(middle.green).toBeLessThan(50);
  for (const { red, green } of [corner, neck]) {
    expect(green).toBeGreaterThan(90);
    expect(red, "it is jelly that is seen, and not the plate").toBeGreaterThan(green + 30);
  }
});

test("a poke shows as a dent, with a shaded roof and a lit floor", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgl2", "the renderers agree");
  await toy.open(jellyPage, "test=1&demo=1&quality=low&t=0");
  const floorOverRoof = async () => {
    const [roof, floor] = await coloursAt(toy, [-0.05, 0.66, 0.42], [0.13, 0.44, 0.45]);
    if (!roof || !floor) throw new Error("no colours");
    return floor.red + floor.green - roof.red - roof.green;
  };
  const unpoked = await floorOverRoof();
  await toy.call("seek", 1.04);
  expect(await floorOverRoof()).toBeGreaterThan(unpoked + 95);
});

test("the plate and the table beyond its rim are seen through the cube", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgl2", "the renderers agree");
  await openPaused(toy);
  await toy.call("set", "cinema", true);
  await toy.call("set", "colour", "clear");
  const warmthAt = async (x: number) => {
    const colours = await coloursAt(toy, [x, 0.6, 0.5], [x, 0.68, 0.5], [x, 0.76, 0.5]);
    return colours.reduce((sum, { red, blue }) => sum + red - blue, 0) / colours.length;
  };
  const [oak, china] = [await warmthAt(-0.2), await warmthAt(0.05)];
  expect(oak).toBeGreaterThan(china + 10);
});

test("clear jelly is all but colourless, and faintly blue-green where it is thickest", async ({
  toy,
  renderer,
}) => {
  test.skip(renderer !== "webgl2", "the renderers agree");
  await openPaused(toy);
  await toy.call("set", "cinema", true);
  await toy.call("set", "colour", "clear");
  const [top, ...sides] = await coloursAt(toy, [0, 0.92, 0], [0, 0.2, 0.5], [0.5, 0.4, 0]);
  if (!top) throw new Error("no colours");
  expect(Math.min(top.green, top.blue)).toBeGreaterThan(top.red + 5);
  for (const { red, green } of sides) expect(Math.abs(green - red)).toBeLessThan(14);
});

test("the plate's rim is not black under a slice, nor its underside stained", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgl2", "the renderers agree");
  await openPaused(toy);
  await toy.call("set", "cinema", true);
  await toy.call("set", "colour", "layers");
  await cutInTwo(toy);
  await toy.call("step", 5);
  await toy.call("setView", 90, 12, 3.5, 1.2, 0.15, 0);
  const rim = [-0.2, -0.1, 0, 0.1, 0.2].map((angle) => [
    1.42 * Math.cos(angle),
    0.14,
    1.42 * Math.sin(angle),
  ]);
  const brightnesses = (await coloursAt(toy, ...rim)).map(({ red, green, blue }) =>
    Math.max(red, green, blue),
  );
  expect(Math.min(...brightnesses)).toBeGreaterThan(80);
  const [underside] = await coloursAt(toy, [1.42, 0.08, 0]);
  expect(underside?.green).toBeGreaterThan(140);
});

test("one piece shows through another", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgl2", "the renderers agree");
  await openPaused(toy);
  await toy.call("set", "cinema", true);
  await toy.call("setView", 90, 10, 8, 0, 0.5, 0);
  const pixelOf = (...point: number[]) => toy.call<Pixel>("project", ...point);
  await toy.call("cut", ...(await pixelOf(0, 1.3, 0.1)), ...(await pixelOf(0, -0.2, 0.1)));
  await toy.call("step", 3);
  await toy.call("setView", 0, 10, 6, 0, 0.5, 0);
  const greenInFront = async () => {
    const [, front] = await piecesOf(toy);
    const [x = NaN, y = NaN] = front?.screen ?? [];
    return (await pictureOf(toy)).colourAt(x / smallViewport.width, y / smallViewport.height)[1] ?? NaN;
  };
  const withBothHalves = await greenInFront();
  const { pieces } = await toy.call<{ pieces: Piece[] }>("inspect");
  await toy.call(
    "fling",
    pieces.findIndex(({ centre }) => centre[2] < 0),
    9,
    6,
    -2,
  );
  await toy.call("step", 0.4);
  expect(await greenInFront()).toBeGreaterThan(withBothHalves + 15);
});
