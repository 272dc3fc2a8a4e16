import { expectCard } from "./card-colours.ts";
import { expect, inBrowser, test, testCard } from "./harness.ts";
import { loseWebGlContext, makeWebGpuLosable } from "./stubs.ts";

test.describe("with WebGPU", () => {
  test.skip(({ renderer }) => renderer !== "webgpu", "these need a device to lose");

  test("a device lost at once gives way to WebGL2", async () => {
    await inBrowser("doomedWebgpu", { width: 480, height: 480 }, async (toy) => {
      await toy.open(testCard, "test=1&demo=1");
      await expect.poll(() => toy.state()).toMatchObject({ renderer: "webgl2", attachments: 2 });
      await expectCard(toy);
    });
  });

  test("a device lost later gives way to WebGL2, and the toy keeps its state", async ({ toy }) => {
    await toy.page.addInitScript(makeWebGpuLosable);
    await toy.open(testCard, "test=1&demo=1");
    await toy.call("setTool", "soft brush");
    expect(await toy.state()).toMatchObject({ renderer: "webgpu" });
    await toy.frame.evaluate(() => dispatchEvent(new Event("lose-device")));
    await expect.poll(() => toy.state()).toMatchObject({ renderer: "webgl2", tool: "softBrush" });
    await expect(toy.frame.locator("canvas")).toHaveCount(1);
    await expectCard(toy);
  });
});

test.describe("without WebGPU", () => {
  test.skip(({ renderer }) => renderer !== "webgl2", "these need a browser with no adapter");

  test("with no adapter the page runs on WebGL2, and says so", async ({ toy }) => {
    await toy.open(testCard, "");
    expect(await toy.frame.evaluate(() => navigator.gpu.requestAdapter())).toBeNull();
    await expect(toy.frame.getByRole("status")).toHaveText("WEBGL2 · LIVE");
  });

  test("a lost WebGL2 context is replaced", async ({ toy }) => {
    await toy.open(testCard, "test=1&demo=1");
    await toy.frame.evaluate(loseWebGlContext);
    await expect.poll(() => toy.state()).toMatchObject({ attachments: 2 });
    await expectCard(toy);
  });

  test("with no renderer the page explains what it needs", async ({ toy }) => {
    await toy.page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
    await toy.load(testCard);
    await expect(toy.frame.getByRole("alert")).toContainText("needs WebGPU or WebGL2");
  });

  test("with no WebAssembly the page explains what it needs", async ({ toy }) => {
    await toy.page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
    await toy.load(testCard);
    await expect(toy.frame.getByRole("alert")).toContainText("needs WebAssembly");
  });
});
