// Plays a toy in Chromium on both renderers, and prints its frame rates. Screenshots go to build/bench/.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContextOptions } from "@playwright/test";
import { fingers, mouse } from "../../tests/browser/pointers.ts";
import { projectRoot, ToyPage } from "../../tools/toy-page.ts";
import { percentile } from "../percentile.ts";
import { inBrowser, renderers, reportsNoGpu } from "./browsers.ts";
import { type Play, plays } from "./plays.ts";
import {
  type Recording,
  recordFrames,
  takeRecording,
  timeArithmetic,
  timeWebGl,
  timeWebGpu,
} from "./recorder.ts";

export interface Device {
  name: string;
  context: BrowserContextOptions;
  query: string;
  cpuSlowdown: number;
}

export const desktop: Device = {
  name: "desktop",
  context: { viewport: { width: 1920, height: 1080 } },
  query: "quality=high",
  cpuSlowdown: 1,
};

/** It has the machine's own GPU, and the quality scaler is free to act. */
export const phone: Device = {
  name: "phone",
  context: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true },
  query: "",
  cpuSlowdown: 4,
};

const timedFrameIn = 7;
/** A frame is late when it has missed a refresh of a 60 Hz screen. */
const lateAboveMs = 25;

async function open(
  browser: Browser,
  context: BrowserContextOptions,
  name: string,
  query: string,
): Promise<ToyPage> {
  const toy = new ToyPage(await browser.newPage(context));
  await toy.page.addInitScript(recordFrames);
  await toy.page.addInitScript(timeWebGpu, timedFrameIn);
  await toy.page.addInitScript(timeWebGl, timedFrameIn);
  await toy.open(`dist/${name}.html`, `test=1&${query}`);
  return toy;
}

/** Returns how many times slower the page's arithmetic has really become. */
async function throttle(toy: ToyPage, rate: number): Promise<number> {
  if (rate === 1) return 1;
  // A sandboxed frame can have a process of its own, and it is that which must be slowed.
  const context = toy.page.context();
  const session = await context.newCDPSession(toy.frame).catch(() => context.newCDPSession(toy.page));
  const usualMs = await toy.frame.evaluate(timeArithmetic);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  return (await toy.frame.evaluate(timeArithmetic)) / usualMs;
}

function describe({ intervalsMs, cpuMs, gpuMs }: Recording): string {
  const fps = (1000 * intervalsMs.length) / intervalsMs.reduce((sum, interval) => sum + interval, 0);
  const late = (100 * intervalsMs.filter((interval) => interval > lateAboveMs).length) / intervalsMs.length;
  const spread = (times: number[]) =>
    [0.5, 0.95, 0.99].map((share) => percentile(times, share).toFixed(1)).join(" / ");
  const times = `frame ${spread(intervalsMs)}, CPU ${spread(cpuMs)}, GPU ${gpuMs.length > 0 ? spread(gpuMs) : "not timed"}`;
  return `${fps.toFixed(1)} fps, ${late.toFixed(1)}% of ${intervalsMs.length} late; ${times}`;
}

async function measure(browser: Browser, device: Device, play: Play, renderer: string): Promise<void> {
  const toy = await open(browser, device.context, play.toy, `renderer=${renderer}&${device.query}`);
  const input = await toy.page.context().newCDPSession(toy.page);
  await play.prepare?.(toy);
  await sleep(1000);
  const slowdown = await throttle(toy, device.cpuSlowdown);
  const clocks = async () => ({
    ...(await toy.call<{ tick: number }>("inspect")),
    timeMs: performance.now(),
  });

  const start = await clocks();
  await toy.frame.evaluate(takeRecording);
  await play.play(toy, device.context.hasTouch ? fingers(input) : mouse(input));
  const recording = await toy.frame.evaluate(takeRecording);
  const end = await clocks();

  const pace = (end.tick - start.tick) / play.ticksPerSecond / ((end.timeMs - start.timeMs) / 1000);
  const { step } = await toy.call<{ step: number }>("quality");
  console.log(
    `  ${play.name}, ${(await toy.state()).renderer} on ${recording.adapter}, CPU slowed ${slowdown.toFixed(1)}×`,
  );
  console.log(`    ${describe(recording)}`);
  console.log(`    ${pace.toFixed(2)} of real time, render level ${step}`);
  const name = `${play.toy}-${play.name}-${device.name}-${renderer}.jpg`.replace(/[^\w.]+/g, "-");
  await toy.page.screenshot({ path: join(projectRoot, "build/bench", name), quality: 90 });
  await toy.page.close();
  if (toy.problems.length > 0) throw new Error(toy.problems.join("\n"));
}

export async function benchPlay(toyName: string, device: Device): Promise<void> {
  if (await reportsNoGpu()) return;
  console.log("  Times are in ms: median / 95th / 99th percentile");
  for (const play of plays.filter(({ toy }) => toy === toyName)) {
    for (const renderer of renderers)
      await inBrowser("gpu", (browser) => measure(browser, device, play, renderer));
  }
}

export async function benchSoftwareDemo(toyName: string): Promise<void> {
  const watchedMs = 16_000;
  for (const renderer of renderers) {
    await inBrowser(renderer, async (browser) => {
      const toy = await open(browser, { viewport: { width: 600, height: 600 } }, toyName, "demo=1");
      await toy.frame.evaluate(takeRecording);
      await sleep(watchedMs);
      const recording = await toy.frame.evaluate(takeRecording);
      console.log(
        `  ${renderer} at 600×600: ${describe(recording)}; first frame ${recording.firstFrameMs.toFixed(0)} ms`,
      );
    });
  }
}
