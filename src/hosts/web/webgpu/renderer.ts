// Opens a WebGPU device, if the browser has one to give.
import type { CompileStage, Renderer } from "../renderer.ts";
import type { WebGpuImports } from "./imports.ts";

/** Any failure on the way means the same as having no WebGPU. */
export async function requestDevice(): Promise<GPUDevice | undefined> {
  try {
    return await (await navigator.gpu?.requestAdapter())?.requestDevice();
  } catch {
    return undefined;
  }
}

function open(imports: WebGpuImports, device: GPUDevice, allowsDrafts: boolean): Renderer | undefined {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgpu") as GPUCanvasContext | null;
  if (!context) return undefined;

  device.addEventListener("uncapturederror", (event) => console.error(`WebGPU: ${event.error.message}`));
  imports.use(device, context, allowsDrafts);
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
  const compiled = (stage: CompileStage) =>
    imports.compiled(stage).catch((error: Error) => {
      if (error.name === "GPUPipelineError" && stage === "final") console.error(`WebGPU: ${error.message}`);
      device.destroy();
      return new Promise(() => {});
    });
  return { name: "webgpu", canvas, lost, compiled, finished };
}

export function openWebGpu(
  imports: WebGpuImports,
  device: GPUDevice,
  allowsDrafts: boolean,
): Renderer | undefined {
  try {
    return open(imports, device, allowsDrafts);
  } catch {
    return undefined;
  }
}
