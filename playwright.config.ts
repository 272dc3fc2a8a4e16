import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.ts";

const desktopTests = "**/tests/desktop/*.spec.ts";

// A project is named for the renderer that a page ends up on, or for the desktop program. All draw in software,
// which is slow and takes every core, hence one worker and long timeouts.
export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  outputDir: "build/test-results",
  workers: 1,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { viewport: { width: 480, height: 480 } },
  projects: [
    { name: "webgpu", testIgnore: desktopTests, use: { launchOptions: launchOptions("webgpu") } },
    { name: "webgl2", testIgnore: desktopTests, use: { launchOptions: launchOptions("quickWebgl2") } },
    { name: "desktop", testMatch: desktopTests, use: { launchOptions: launchOptions("quickWebgl2") } },
  ],
});
