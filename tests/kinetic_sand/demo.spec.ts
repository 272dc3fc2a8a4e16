import type { ToyPage } from "../../tools/toy-page.ts";
import { expectBareSilentAndOnTime } from "../browser/demo.ts";
import { expect, inBrowser, test } from "../browser/harness.ts";
import { stillAt } from "../browser/pictures.ts";
import { expectScene, inspect, pictureOf, sandPage, smallViewport } from "./sand-page.ts";

test.use({ viewport: smallViewport });

const ticksPerSecond = 120;

test("the demo is bare and silent, and keeps to the wall clock however slow its frames", async ({
  toy,
  renderer,
}) => {
  test.skip(renderer !== "webgl2", "the clock does not depend on the renderer");
  const gatheredUpAtS = 3.3;
  await expectBareSilentAndOnTime(toy, sandPage, gatheredUpAtS);
});

test("the loop ends on the picture that it began with", async ({ toy }) => {
  await toy.open(sandPage, "test=1&demo=1&quality=low&t=0");
  const first = await pictureOf(toy);
  expect((await stillAt(toy, 2.6)).differenceFrom(first)).toBeGreaterThan(0.3);
  await toy.call("seek", 3.7);
  expect((await stillAt(toy, 3.999)).differenceFrom(first)).toBeLessThan(0.02);
});

test("t freezes the demo, and wraps with the loop", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgl2", "the clock does not depend on the renderer");
  await toy.open(sandPage, "test=1&demo=1&quality=low&t=9.5");
  const wrapped = await pictureOf(toy);
  const inspection = await inspect(toy);
  expect(inspection.tick).toBe(1.5 * ticksPerSecond);
  await toy.call("seek", 0);
  expect((await stillAt(toy, 1.5)).differenceFrom(wrapped)).toBeLessThan(0.02);
  expect(await inspect(toy)).toEqual(inspection);
});

test("from the lowest view, the sweep has no horizon", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgl2", "the renderers agree");
  await toy.open(sandPage, "test=1&demo=1&quality=low&t=0");
  await toy.call("setView", 0, 12, 90, 0, 3, 0);
  const picture = await pictureOf(toy);
  const reds = Array.from({ length: 20 }, (_, row) => picture.colourAt(0.1, row / 50)[0] ?? NaN);
  const steps = reds.slice(1).map((red, row) => Math.abs(red - (reds[row] ?? NaN)));
  expect(Math.max(...steps)).toBeLessThan(6);
});

test("the two renderers draw the same cut face and the same collapse", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgpu", "it opens a second browser for WebGL2");
  const stillsOn = async (page: ToyPage, name: string) => {
    await page.open(sandPage, "test=1&demo=1&quality=high&t=1.5");
    const stills = { face: await pictureOf(page), collapse: await stillAt(page, 2.6) };
    expect(await page.state()).toMatchObject({ renderer: name });
    return stills;
  };
  const [webgpu, webgl2] = await Promise.all([
    stillsOn(toy, "webgpu"),
    inBrowser("quickWebgl2", smallViewport, (other) => stillsOn(other, "webgl2")),
  ]);
  expectScene(webgpu.face);
  expect(webgpu.face.differenceFrom(webgl2.face)).toBeLessThan(2);
  expect(webgpu.collapse.differenceFrom(webgl2.collapse)).toBeLessThan(2);
});
