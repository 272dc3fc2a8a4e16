// The drafts of the shaders, with which an ordinary visit starts on WebGPU.
import type { ToyPage } from "../../tools/toy-page.ts";
import { expect, Picture, test } from "../browser/harness.ts";
import { expectScene, smallViewport } from "../browser/pictures.ts";
import { jellyPage } from "./jelly-page.ts";

test.use({ viewport: smallViewport, contextOptions: { reducedMotion: "reduce" } });

/** Runs in the page. A pipeline with a draft is held back until an event named "finish-compiling". */
function holdBackFinalPipelines() {
  const { createRenderPipelineAsync } = GPUDevice.prototype;
  const released = new Promise((resolve) => addEventListener("finish-compiling", resolve));
  const drafted = new Set();
  const finalPipelines = new Set();
  GPUDevice.prototype.createRenderPipelineAsync = async function (desc: GPURenderPipelineDescriptor) {
    const isHeld = drafted.has(desc.label);
    if (desc.fragment?.constants) drafted.add(desc.label);
    if (isHeld) await released;
    const pipeline = await createRenderPipelineAsync.call(this, desc);
    if (isHeld) finalPipelines.add(pipeline);
    return pipeline;
  };

  const { setPipeline } = GPURenderPassEncoder.prototype;
  const { onSubmittedWorkDone } = GPUQueue.prototype;
  const used = new Set();
  GPURenderPassEncoder.prototype.setPipeline = function (pipeline) {
    if (finalPipelines.has(pipeline)) used.add(pipeline);
    return setPipeline.call(this, pipeline);
  };
  GPUQueue.prototype.onSubmittedWorkDone = async function () {
    const shown = `${used.size} of ${drafted.size}`;
    await onSubmittedWorkDone.call(this);
    document.documentElement.dataset.finalPipelines = shown;
  };
}

/** Runs in the page. Hidden any later, the interface could still be on screen with the first, slow frame. */
function hideInterface() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".overlay { opacity: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}

async function pictureWith(toy: ToyPage, finalPipelines: string) {
  await expect(toy.frame.locator("html")).toHaveAttribute("data-final-pipelines", finalPipelines, {
    timeout: 90_000,
  });
  return new Picture(await toy.screenshot());
}

test("a visit starts on drafts, and the same picture is drawn again without them", async ({
  toy,
  renderer,
}) => {
  test.skip(renderer !== "webgpu", "only WebGPU has drafts");
  await toy.page.addInitScript(holdBackFinalPipelines);
  await toy.page.addInitScript(hideInterface);
  await toy.open(jellyPage, "paused=1&quality=high");
  const draft = await pictureWith(toy, "0 of 2");
  expectScene(draft);
  await toy.frame.evaluate(() => dispatchEvent(new Event("finish-compiling")));
  expect((await pictureWith(toy, "2 of 2")).differenceFrom(draft)).toBeLessThan(0.02);
});
