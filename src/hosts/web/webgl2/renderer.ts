// Opens a WebGL2 context for the C++ GL device.
import type { Renderer } from "../renderer.ts";
import type { GlImports } from "./imports.ts";

const fencePollMs = 8;
const reopenDelaysMs = [0, 50, 200, 750, 2000];

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function finished(gl: WebGL2RenderingContext): Promise<boolean> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) {
    await sleep(fencePollMs);
  }
  gl.deleteSync(fence);
  return !gl.isContextLost();
}

export function openWebGl2(imports: GlImports): Renderer | undefined {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, stencil: false });
  if (!gl) return undefined;
  // Some phones can render to half floats only, which is all that the device offers as a target.
  if (!gl.getExtension("EXT_color_buffer_float") && !gl.getExtension("EXT_color_buffer_half_float")) {
    return undefined;
  }
  gl.getExtension("KHR_parallel_shader_compile");
  imports.use(gl);
  return {
    name: "webgl2",
    canvas,
    lost: new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve)),
    compiled: () => Promise.resolve(),
    finished: () => finished(gl),
  };
}

/** A loss often means that the browser's GPU process died, and no context can be made until it is back. */
export async function reopenWebGl2(imports: GlImports): Promise<Renderer | undefined> {
  for (const delayMs of reopenDelaysMs) {
    await sleep(delayMs);
    const renderer = openWebGl2(imports);
    if (renderer) return renderer;
  }
  return undefined;
}
