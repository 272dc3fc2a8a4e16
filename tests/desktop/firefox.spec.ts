// The pages in Firefox. It has WebGL2 only with an X server, and Playwright cannot drive it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../tools/chromium.ts";
import { Desktop } from "../../tools/desktop-window.ts";
import { projectRoot } from "../../tools/toy-page.ts";
import { expect, Picture, test } from "../browser/harness.ts";
import { expectScene } from "../browser/pictures.ts";
import { subjects } from "../browser/toys.ts";

test("each page draws in Firefox, and takes a stroke of the mouse", async () => {
  const desktop = await Desktop.start();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    env: desktop.environment(),
    defaultViewport: { width: 480, height: 480 },
  });
  try {
    for (const subject of subjects) {
      const page = await browser.newPage();
      const problems: string[] = [];
      page.on("pageerror", (error) => problems.push(String(error)));
      page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      const call = (hook: string, ...args: unknown[]) =>
        page.evaluate((name, values) => Reflect.get(window, "__toy")[name](...values), hook, args);

      await page.goto(
        `${pathToFileURL(join(projectRoot, `dist/${subject.name}.html`))}?test=1&paused=1&quality=low`,
      );
      await page.waitForSelector("html[data-ready='1']", { timeout: 90_000 });
      const before = await call("state");
      expect(before).toMatchObject({ renderer: "webgl2" });

      await call("setTool", subject.tool);
      const [from, to] = await Promise.all(subject.stroke.map((point) => call("project", ...point)));
      await page.mouse.move(from[0], from[1]);
      await page.mouse.down();
      await page.mouse.move(to[0], to[1], { steps: 2 });
      await page.mouse.up();
      await call("step", subject.midway);
      await call("frame");
      expect(subject.marks(await call("state")), subject.name).toBeGreaterThan(subject.marks(before));
      const path = test.info().outputPath(`${subject.name}.png`) as `${string}.png`;
      expectScene(new Picture(Buffer.from(await page.screenshot({ path }))));
      expect(problems).toEqual([]);
      await page.close();
    }
  } finally {
    await browser.close();
    await desktop.close();
  }
});
