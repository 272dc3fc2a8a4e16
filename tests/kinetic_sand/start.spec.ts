import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { projectRoot } from "../../tools/toy-page.ts";
import { expect, inBrowser, Picture, test } from "../browser/harness.ts";
import { expectScene, openPaused, pictureOf, sandPage, smallViewport } from "./sand-page.ts";

test.use({ viewport: smallViewport });

test("with no adapter the sand is drawn by WebGL2", async ({ toy, renderer }) => {
  test.skip(renderer !== "webgl2", "this needs a browser with no adapter");
  await openPaused(toy);
  expect(await toy.frame.evaluate(() => navigator.gpu.requestAdapter())).toBeNull();
  expect(await toy.state()).toMatchObject({ renderer: "webgl2" });
  await toy.call("set", "cinema", true);
  expectScene(await pictureOf(toy));
});

test("with a device that is lost at once the sand is drawn by WebGL2", async ({ renderer }) => {
  test.skip(renderer !== "webgpu", "this launches a browser of its own, so once is enough");
  await inBrowser("doomedWebgpu", smallViewport, async (toy) => {
    await toy.open(sandPage, "test=1&demo=1&quality=low&t=1.5");
    await expect.poll(() => toy.state()).toMatchObject({ renderer: "webgl2" });
    expectScene(await pictureOf(toy));
  });
});

test("the page works alone from a file, with no options", async ({ toy, renderer }) => {
  const url = pathToFileURL(join(projectRoot, sandPage)).href;
  await toy.page.goto(url);
  await toy.page.waitForSelector("html[data-ready='1']", { state: "attached", timeout: 90_000 });
  await expect(toy.page.getByRole("status")).toContainText(renderer.toUpperCase());
  await toy.page.keyboard.press("c");
  await expect(toy.page.locator("h1")).toBeHidden();
  expectScene(new Picture(await toy.page.screenshot()));
  // The fixture did not open this page, so it counts the page itself as a request.
  expect(toy.problems.splice(0)).toEqual([`request: ${url}`]);
});
