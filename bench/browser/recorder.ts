// Watches a page draw, from outside the toy. Each function here runs in the page, and so stands alone.

export interface Recording {
  adapter: string;
  /** From one drawn frame to the next. A spell with nothing to draw is left out. */
  intervalsMs: number[];
  /** Of each drawn frame: its script's time, and the GPU's from its first pass to its last. */
  cpuMs: number[];
  gpuMs: number[];
  /** From the start of navigation. */
  firstFrameMs: number;
}

interface Recorder extends Recording {
  framesDrawn: number;
}

declare global {
  var recorder: Recorder;
}

/** It listens at the two exports of the wasm module by which a page draws. */
export function recordFrames(): void {
  globalThis.recorder = {
    adapter: "",
    intervalsMs: [],
    cpuMs: [],
    gpuMs: [],
    firstFrameMs: 0,
    framesDrawn: 0,
  };
  new MutationObserver(() => {
    recorder.firstFrameMs ||= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-ready"] });

  const request = requestAnimationFrame;
  let lastDrawnMs: number | undefined;
  let loop: FrameRequestCallback | undefined;
  function watch({ needsDraw, draw }: Record<"needsDraw" | "draw", () => number>): object {
    return {
      needsDraw() {
        const answer = needsDraw();
        if (answer === 0) lastDrawnMs = undefined;
        return answer;
      },
      draw() {
        recorder.framesDrawn++;
        draw();
      },
    };
  }
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, _, args) {
      const { exports } = await Reflect.apply(instantiate, WebAssembly, args);
      return { exports: { ...exports, ...watch(exports) } };
    },
  });

  function timed(timeMs: number): void {
    const drawnBefore = recorder.framesDrawn;
    const startMs = performance.now();
    loop?.(timeMs);
    if (recorder.framesDrawn === drawnBefore) return;
    recorder.cpuMs.push(performance.now() - startMs);
    if (lastDrawnMs !== undefined) recorder.intervalsMs.push(timeMs - lastDrawnMs);
    lastDrawnMs = timeMs;
  }
  window.requestAnimationFrame = (callback) => {
    // The toy's frame loop is the first to ask.
    loop ??= callback;
    return request(callback === loop ? timed : callback);
  };
}

/** Reading a timer holds the GPU up a little, so only some frames are timed. */
export function timeWebGpu(oneFrameIn: number): void {
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function () {
    recorder.adapter = `${this.info.vendor} ${this.info.architecture}`;
    if (!this.features.has("timestamp-query")) return requestDevice.call(this);
    const device = await requestDevice.call(this, { requiredFeatures: ["timestamp-query"] });
    timePasses(device);
    return device;
  };

  function timePasses(device: GPUDevice): void {
    const usage = Reflect.get(window, "GPUBufferUsage");
    const querySet = device.createQuerySet({ type: "timestamp", count: 2 });
    const resolved = device.createBuffer({ size: 16, usage: usage.QUERY_RESOLVE | usage.COPY_SRC });
    const readable = device.createBuffer({ size: 16, usage: usage.MAP_READ | usage.COPY_DST });
    let isTiming = false;

    const { beginRenderPass } = GPUCommandEncoder.prototype;
    GPUCommandEncoder.prototype.beginRenderPass = function (pass) {
      if (recorder.framesDrawn % oneFrameIn !== 0 || readable.mapState !== "unmapped") {
        return beginRenderPass.call(this, pass);
      }
      const beginningOfPassWriteIndex = isTiming ? undefined : 0;
      isTiming = true;
      const timestampWrites = { querySet, beginningOfPassWriteIndex, endOfPassWriteIndex: 1 };
      return beginRenderPass.call(this, { ...pass, timestampWrites });
    };

    async function readTimes(): Promise<void> {
      isTiming = false;
      const encoder = device.createCommandEncoder();
      encoder.resolveQuerySet(querySet, 0, 2, resolved, 0);
      encoder.copyBufferToBuffer(resolved, 0, readable, 0, 16);
      device.queue.submit([encoder.finish()]);
      await readable.mapAsync(Reflect.get(window, "GPUMapMode").READ);
      const [startNs = 0n, endNs = 0n] = new BigUint64Array(readable.getMappedRange());
      recorder.gpuMs.push(Number(endNs - startNs) / 1e6);
      readable.unmap();
    }
    const { onSubmittedWorkDone } = GPUQueue.prototype;
    GPUQueue.prototype.onSubmittedWorkDone = function () {
      if (isTiming) void readTimes();
      return onSubmittedWorkDone.call(this);
    };
  }
}

export function timeWebGl(oneFrameIn: number): void {
  const timeElapsed = 0x88bf;
  const unmaskedRenderer = 0x9246;
  const { viewport, fenceSync } = WebGL2RenderingContext.prototype;
  let hasTimer: boolean | undefined;
  let running: WebGLQuery | undefined;
  let awaited: WebGLQuery | undefined;

  // Every pass starts by setting its viewport.
  WebGL2RenderingContext.prototype.viewport = function (...args) {
    if (hasTimer === undefined) {
      hasTimer = this.getExtension("EXT_disjoint_timer_query_webgl2") !== null;
      if (this.getExtension("WEBGL_debug_renderer_info"))
        recorder.adapter = this.getParameter(unmaskedRenderer);
    }
    if (hasTimer && !running && !awaited && recorder.framesDrawn % oneFrameIn === 0) {
      running = this.createQuery();
      this.beginQuery(timeElapsed, running);
    }
    viewport.apply(this, args);
  };
  WebGL2RenderingContext.prototype.fenceSync = function (...args) {
    if (awaited && this.getQueryParameter(awaited, this.QUERY_RESULT_AVAILABLE)) {
      recorder.gpuMs.push(this.getQueryParameter(awaited, this.QUERY_RESULT) / 1e6);
      this.deleteQuery(awaited);
      awaited = undefined;
    }
    if (running) this.endQuery(timeElapsed);
    awaited ??= running;
    running = undefined;
    return fenceSync.apply(this, args);
  };
}

/** How long a fixed piece of arithmetic takes, which shows what throttling really does on this machine. */
export function timeArithmetic(): number {
  const timesMs = Array.from({ length: 5 }, () => {
    const startMs = performance.now();
    let sum = 0;
    for (let term = 0; term < 5e6; term++) sum += Math.sqrt(term);
    return sum > 0 ? performance.now() - startMs : 0;
  });
  return timesMs.sort((a, b) => a - b)[2] ?? 0;
}

/** Returns what has been recorded, and starts afresh. */
export function takeRecording(): Recording {
  const taken = structuredClone(recorder);
  Object.assign(recorder, { intervalsMs: [], cpuMs: [], gpuMs: [] });
  return taken;
}
