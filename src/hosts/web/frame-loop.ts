// Advances the toy on every animation frame, and draws when there is something new and the GPU has room.
import { GpuBacklog } from "./gpu-backlog.ts";
import type { Renderer } from "./renderer.ts";
import type { Toy } from "./toy.ts";

const fpsWindowMs = 1000;
/**
 * WebGL2's first draw holds the browser's GPU thread until the shaders have compiled. These refreshes let the
 * interface be painted in that time, and not after it.
 */
const refreshesBeforeDrawing = 2;

/** What the rest of the page does in each frame. */
export interface FrameWork {
  beforeAdvance?(timeMs: number): void;
  afterDraw?(): void;
}

/** A frame that the page demands, as after a resize, says nothing of how the toy is running. */
type FrameKind = "busy" | "idle" | "demanded";

export class FrameLoop {
  /** Frames a second that were drawn, or could have been had anything changed. */
  fps = 0;
  private readonly toy: Toy;
  private renderer: Renderer | undefined;
  private readyRenderer: Renderer | undefined;
  private fittedTo = "";
  private mustDraw = false;
  private refreshes = 0;
  private backlog = new GpuBacklog();
  private waiting: (() => void)[] = [];
  private fpsWindow = { startMs: performance.now(), frames: 0 };
  private lastFrame: { kind: FrameKind; timeMs: number } | undefined;

  constructor(toy: Toy) {
    this.toy = toy;
  }

  /** Runs until the toy throws, which after a wasm trap it would do on every frame. */
  run(work: FrameWork = {}): void {
    const onFrame = (timeMs: number) => {
      const startMs = performance.now();
      work.beforeAdvance?.(timeMs);
      this.frame(timeMs, startMs);
      work.afterDraw?.();
      this.backlog.countWork(performance.now() - startMs);
      requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
  }

  use(renderer: Renderer): void {
    this.renderer = renderer;
    this.fittedTo = "";
    this.backlog = new GpuBacklog();
    this.toy.attach(renderer.name === "webgpu");
    this.fitWindow(renderer.canvas);
    void renderer.compiled("usable").then(() => {
      this.readyRenderer = renderer;
    });
    void renderer.compiled("final").then(() => {
      this.mustDraw = true;
    });
  }

  /** Resolves once a frame drawn after this call is on screen, on whichever renderer survives. */
  nextFrame(): Promise<void> {
    this.mustDraw = true;
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** `timeMs` is that of the refresh, and `startMs` is when the page got round to it. */
  private frame(timeMs: number, startMs: number): void {
    this.toy.advanceTo(timeMs);
    if (this.refreshes++ < refreshesBeforeDrawing) return;
    if (!this.renderer || this.renderer !== this.readyRenderer || !this.backlog.hasRoom(startMs)) return;
    // Resizing blanks a canvas, so it waits for a frame that will be drawn.
    this.fitWindow(this.renderer.canvas);
    const kind = this.kindOfFrame();
    if (this.lastFrame?.kind === kind && kind !== "demanded") {
      this.toy.countFrame(timeMs - this.lastFrame.timeMs, kind === "busy");
    }
    this.lastFrame = { kind, timeMs };
    if (kind !== "idle") void this.draw(this.renderer, startMs);
    this.measureFps(timeMs);
  }

  private kindOfFrame(): FrameKind {
    if (this.mustDraw) return "demanded";
    return this.toy.needsDraw() ? "busy" : "idle";
  }

  private fitWindow(canvas: HTMLCanvasElement): void {
    const size = [innerWidth, innerHeight, devicePixelRatio] as const;
    if (size.join() === this.fittedTo) return;
    this.fittedTo = size.join();
    Object.assign(canvas, this.toy.resize(...size));
    this.mustDraw = true;
  }

  private async draw(renderer: Renderer, startMs: number): Promise<void> {
    const served = this.waiting.splice(0);
    this.mustDraw = false;
    this.backlog.beginFrame(startMs);
    this.toy.draw();

    const drawn = await renderer.finished();
    if (drawn && renderer === this.renderer) {
      this.backlog.endFrame(performance.now());
      if (served.length > 0) await new Promise(requestAnimationFrame);
    }
    const shown = drawn && renderer === this.renderer;
    for (const resolve of served) {
      if (shown) resolve();
      else void this.nextFrame().then(resolve);
    }
  }

  private measureFps(timeMs: number): void {
    const spanMs = timeMs - this.fpsWindow.startMs;
    this.fpsWindow.frames++;
    const complete = spanMs >= fpsWindowMs;
    if (complete || (this.fps === 0 && spanMs > 0)) this.fps = (this.fpsWindow.frames * 1000) / spanMs;
    if (complete) this.fpsWindow = { startMs: timeMs, frames: 0 };
  }
}
