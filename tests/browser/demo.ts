// What every toy's demo must do.
import type { ToyPage } from "../../tools/toy-page.ts";
import { expect } from "./harness.ts";

const loopS = 4;
const ticksPerSecond = 120;

/** Runs in the page. Holds up each of a few frames, and notes its time and the tick that it reached. */
async function sampleSlowFrames(): Promise<{ timeS: number; tick: number }[]> {
  const hooks = (window as unknown as { __toy: { inspect(): { tick: number } } }).__toy;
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

/** After `simulatedS`, the simulation waits for the loop to end. */
export async function expectBareSilentAndOnTime(
  toy: ToyPage,
  page: string,
  simulatedS: number,
): Promise<void> {
  await toy.page.addInitScript(() => {
    window.AudioContext = new Proxy(AudioContext, {
      construct(target, args) {
        console.error("an AudioContext was created");
        return Reflect.construct(target, args);
      },
    });
  });
  await toy.open(page, "test=1&demo=1&quality=low");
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
}
