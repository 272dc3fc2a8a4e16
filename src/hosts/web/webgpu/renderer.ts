// Opens a WebGPU device, if the browser has one to give.
import type { Renderer } from "../renderer.ts";
import type { WebGpuImports } from "./imports.ts";

async function open(imports: WebGpuImports): Promise<Renderer | undefined> {
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) return undefined;
  const device = await adapter.requestDevice();
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgpu") as GPUCanvasContext | null;
  if (!context) return undefined;

  device.addEventListener("uncapturederror", (event) => console.error(`WebGPU: ${event.error.message}`));
  imports.use(device, context);
  let alive = true;
  const lost = device.lost.then(() => {
    alive = false;
  });
  const finished = () =>
    device.queue.onSubmittedWorkDone().then(
      () => alive,
      () => false,
    );
  // A device that cannot compile the shaders is given up, as if it had been lost.
  const compiled = () =>
    imports.compiled().catch((error: Error) => {
      if (error.name === "GPUPipelineError") console.error(`WebGPU: ${error.message}`);
      device.destroy();
      return new Promise(() => {});
    });
  return { name: "webgpu", canvas, lost, compiled, finished };
}

/** Any failure on the way means the same as having no WebGPU. */
export function openWebGpu(imports: WebGpuImports): Promise<Renderer | undefined> {
  return open(imports).catch(() => undefined);
}
