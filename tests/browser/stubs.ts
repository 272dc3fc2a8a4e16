// Stand-ins for parts of the browser, for `page.addInitScript`.

/** Runs in the page. For tests that never look at the picture, which is slow to draw in software. */
export function drawNothing(): void {
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    Reflect.set(WebGL2RenderingContext.prototype, name, () => {});
  }
  for (const name of ["draw", "drawIndexed"]) Reflect.set(GPURenderPassEncoder.prototype, name, () => {});
}
