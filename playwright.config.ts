import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.ts";

const desktopTests = "**/tests/desktop/*.spec.ts";

// A project is named for the renderer that a page ends up on, or for the desktop program. All draw in software,
// which is slow, hence the long timeouts. Compiling shaders takes one core, so two workers share the wait.
export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  outputDir: "build/test-results",
  workers: 2,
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
