// Stand-ins for parts of the browser, for `page.addInitScript`.

/** Runs in the page. For tests that never look at the picture, which is slow to draw in software. */
export function drawNothing(): void {
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    Reflect.set(WebGL2RenderingContext.prototype, name, () => {});
  }
  for (const name of ["draw", "drawIndexed"]) Reflect.set(GPURenderPassEncoder.prototype, name, () => {});
}

/** Runs in the page. An event named "lose-device" then does that. */
export function makeWebGpuLosable(): void {
  const request = GPUAdapter.prototype.requestDevice;
  GPUAdapter.prototype.requestDevice = async function () {
    const device = await request.call(this);
    addEventListener("lose-device", () => device.destroy());
    return device;
  };
}

/** Runs in the page, once it has a picture. */
export function loseWebGlContext(): void {
  const canvas = document.querySelector<HTMLCanvasElement>("main > canvas");
  canvas?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
}
