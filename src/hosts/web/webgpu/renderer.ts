// Opens a WebGPU device, if the browser has one to give.
import type { Renderer } from "../renderer.ts";
import type { WebGpuImports } from "./imports.ts";

/** Any failure on the way means the same as having no WebGPU. */
export async function requestDevice(): Promise<GPUDevice | undefined> {
  try {
    return await (await navigator.gpu?.requestAdapter())?.requestDevice();
  } catch {
    return undefined;
  }
}

function open(imports: WebGpuImports, device: GPUDevice): Renderer | undefined {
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

export function openWebGpu(imports: WebGpuImports, device: GPUDevice): Renderer | undefined {
  try {
    return open(imports, device);
  } catch {
    return undefined;
  }
}
