import type { ToyPage } from "../../tools/toy-page.ts";
import { expect, type Picture, test } from "../browser/harness.ts";
import { expectScene, type Inspection, inspect, pictureOf, sandPage, smallViewport } from "./sand-page.ts";

test.use({ viewport: smallViewport });

const loopS = 4;
const ticksPerSecond = 120;
/** After this the sand is gathered up again, and the simulation waits. */
const simulatedS = 3.3;

async function stillAt(toy: ToyPage, seconds: number): Promise<Picture> {
  await toy.call("seek", seconds);
  return pictureOf(toy);
}

/** Runs in the page. Holds up each of a few frames, and notes its time and the tick that it reached. */
async function sampleSlowFrames(): Promise<{ timeS: number; tick: number }[]> {
  const hooks = (window as unknown as { __toy: { inspect(): Inspection } }).__toy;
  const samples = [];
  for (let frame = 0; frame < 6; frame++) {
    const timeMs = await new Promise<number>(requestAnimationFrame);
    samples.push({ timeS: timeMs / 1000, tick: hooks.inspect().tick });
    await new Promise((resolve) => setTimeout(resolve));
    const stalledUntilMs = performance.now() + 700;
    while (performance.now() < stalledUntilMs);
  }
  return samples;
}

test("the demo is bare and silent, and keeps to the wall clock however slow its frames", async ({ toy }) => {
  await toy.page.addInitScript(() => {
    window.AudioContext = new Proxy(AudioContext, {
      construct(target, args) {
        console.error("an AudioContext was created");
        return Reflect.construct(target, args);
      },
    });
  });
  await toy.open(sandPage, "test=1&demo=1&quality=low");
  await toy.page.mouse.click(120, 120);
  expect(await toy.frame.locator("body").innerText()).toBe("");
  await expect(toy.frame.getByRole("button")).toHaveCount(0);

  const [first, ...later] = (await toy.frame.evaluate(sampleSlowFrames)).filter(
    ({ tick }) => tick > 0 && tick < simulatedS * ticksPerSecond,
  );
  if (!first || later.length === 0) throw new Error("too few frames fell while the simulation was running");
  for (const { timeS, tick } of later) {
    const loops = (timeS - first.timeS - (tick - first.tick) / ticksPerSecond) / loopS;
    expect(Math.abs(loops - Math.round(loops)) * loopS, "seconds of drift").toBeLessThan(0.05);
  }
});

test("the loop ends on the picture that it began with", async ({ toy }) => {
  await toy.open(sandPage, "test=1&demo=1&quality=low&t=0");
  const first = await pictureOf(toy);
  expect((await stillAt(toy, 2.6)).differenceFrom(first)).toBeGreaterThan(0.3);
  await toy.call("seek", 3.7);
  expect((await stillAt(toy, 3.999)).differenceFrom(first)).toBeLessThan(0.02);
});

test("t freezes the demo, and wraps with the loop", async ({ toy }) => {
  await toy.open(sandPage, "test=1&demo=1&quality=low&t=9.5");
  const wrapped = await pictureOf(toy);
  const inspection = await inspect(toy);
  expect(inspection.tick).toBe(1.5 * ticksPerSecond);
  await toy.call("seek", 0);
  expect((await stillAt(toy, 1.5)).differenceFrom(wrapped)).toBeLessThan(0.02);
  expect(await inspect(toy)).toEqual(inspection);
});

test("the two renderers draw the same cut face and the same collapse", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgpu", "only this browser has both");
  const stillsOn = async (name: string) => {
    await toy.open(sandPage, `test=1&demo=1&quality=high&t=1.5&renderer=${name}`);
    const stills = { face: await pictureOf(toy), collapse: await stillAt(toy, 2.6) };
    expect(await toy.state()).toMatchObject({ renderer: name });
    return stills;
  };
  const webgpu = await stillsOn("webgpu");
  const webgl2 = await stillsOn("webgl2");
  expectScene(webgpu.face);
  expect(webgpu.face.differenceFrom(webgl2.face)).toBeLessThan(2);
  expect(webgpu.collapse.differenceFrom(webgl2.collapse)).toBeLessThan(2);
});
