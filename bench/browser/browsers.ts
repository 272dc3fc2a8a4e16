// Starts a fresh Chromium for each measurement.
import { type Browser, chromium } from "@playwright/test";
import { type Graphics, launchOptions } from "../../tools/chromium.ts";

export const renderers = ["webgpu", "webgl2"] as const;
const softwareAdapter = /swiftshader|llvmpipe|^$/i;

export async function inBrowser<Result>(
  graphics: Graphics,
  use: (browser: Browser) => Promise<Result>,
  variables: Record<string, string> = {},
): Promise<Result> {
  const options = launchOptions(graphics);
  const browser = await chromium.launch({ ...options, env: { ...options.env, ...variables } });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

async function hasGpu(browser: Browser): Promise<boolean> {
  const page = await browser.newPage();
  const adapter = await page.evaluate(() => {
    const gl = document.createElement("canvas").getContext("webgl2");
    const info = gl?.getExtension("WEBGL_debug_renderer_info");
    return info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  });
  return !softwareAdapter.test(adapter);
}

export async function reportsNoGpu(): Promise<boolean> {
  if (await inBrowser("gpu", hasGpu)) return false;
  console.log("  Chromium finds no GPU here, so this is left out.");
  return true;
}
