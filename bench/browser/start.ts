// Times an ordinary visit, from the start of loading to the first frame.
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import { ToyPage } from "../../tools/toy-page.ts";
import { percentile } from "../percentile.ts";
import { inBrowser, renderers, reportsNoGpu } from "./browsers.ts";
import { recordFrames, takeRecording } from "./recorder.ts";

const context = { viewport: { width: 1920, height: 1080 } };
const rounds = 3;
/** For NVIDIA's driver, and for Mesa. */
const noShaderCache = { __GL_SHADER_DISK_CACHE: "0", MESA_SHADER_CACHE_DISABLE: "true" };
/** Long enough for a browser to start its GPU process. */
const settlingMs = 1000;

async function visit(browser: Browser, toyName: string, renderer: string): Promise<number> {
  const toy = new ToyPage(await browser.newPage(context));
  await toy.page.addInitScript(recordFrames);
  await toy.open(`dist/${toyName}.html`, `renderer=${renderer}`);
  const { firstFrameMs } = await toy.frame.evaluate(takeRecording);
  await toy.page.close();
  return firstFrameMs;
}

async function visitRunning(browser: Browser, toyName: string, renderer: string): Promise<number> {
  await browser.newPage();
  await sleep(settlingMs);
  return visit(browser, toyName, renderer);
}

const cases = [
  { name: "first visit, as the browser starts", visit, variables: noShaderCache },
  { name: "first visit, in a running browser", visit: visitRunning, variables: noShaderCache },
  { name: "with the driver's cache", visit, variables: {} },
];

export async function benchStart(toyName: string): Promise<void> {
  if (await reportsNoGpu()) return;
  console.log(`  ms to the first frame, the median of ${rounds} (target: 1000)`);
  for (const renderer of renderers) {
    for (const { name, visit, variables } of cases) {
      const timesMs = [];
      for (let round = 0; round < rounds; round++) {
        timesMs.push(await inBrowser("gpu", (browser) => visit(browser, toyName, renderer), variables));
      }
      console.log(`  ${renderer}, ${name}: ${percentile(timesMs, 0.5).toFixed(0)}`);
    }
  }
}
