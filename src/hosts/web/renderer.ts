// What the page needs of a renderer, beyond the device calls that it gives to wasm.

/** While its pipelines are only usable, some may be drafts, which draw the opening scene and little more. */
export type CompileStage = "usable" | "final";

export interface Renderer {
  readonly name: "webgpu" | "webgl2";
  /** Its own: a canvas can never change to another kind of context. */
  readonly canvas: HTMLCanvasElement;
  /** Resolves if the device or context is lost. */
  readonly lost: Promise<unknown>;
  /** Nothing may be drawn until the pipelines are usable. Call it once the toy has been attached. */
  compiled(stage: CompileStage): Promise<unknown>;
  /** Resolves once the GPU has done all it was given: with true, or with false if it was lost. */
  finished(): Promise<boolean>;
}
