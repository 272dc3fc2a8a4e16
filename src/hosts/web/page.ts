// Starts a page: loads the inlined module, finds a renderer, and keeps one for as long as there is one.
import { Speaker } from "./audio/speaker.ts";
import { decodeBase85 } from "./base85.ts";
import { FrameLoop } from "./frame-loop.ts";
import { Heap } from "./heap.ts";
import { forwardInput } from "./input.ts";
import { element } from "./interface/element.ts";
import { showNotice } from "./interface/notice.ts";
import type { Renderer } from "./renderer.ts";
import { installTestHook } from "./test-hook.ts";
import { Toy } from "./toy.ts";
import { wasiImports } from "./wasi.ts";
import { glImports } from "./webgl2/imports.ts";
import { openWebGl2, reopenWebGl2 } from "./webgl2/renderer.ts";
import { webGpuImports } from "./webgpu/imports.ts";
import { openWebGpu, requestDevice } from "./webgpu/renderer.ts";

/** What stands over the picture. */
export interface Interface {
  /** Call this once a frame, before the toy draws. */
  update(timeMs: number): void;
  /** Catches up with the toy's controls and the window's size. When neither has changed, this is cheap. */
  refresh(): void;
}

/** Adds itself to the page. */
type InterfaceClass = new (toy: Toy, rendererName: () => string) => Interface;

/** A renderer that dies this soon counts as a failure, and after a few in a row the page gives up. */
const shortLifeMs = 10_000;
const maxFailures = 3;

/** Fails where there is no WebAssembly, or none with SIMD. */
async function compileModule(): Promise<WebAssembly.Module> {
  const bytes = decodeBase85(document.getElementById("module")?.textContent ?? "");
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

async function replaceWhenLost(
  first: Renderer,
  reopen: () => Promise<Renderer | undefined>,
  use: (renderer: Renderer) => void,
): Promise<void> {
  let renderer: Renderer | undefined = first;
  let failures = 0;
  while (renderer) {
    use(renderer);
    const openedMs = performance.now();
    await renderer.lost;
    failures = performance.now() - openedMs < shortLifeMs ? failures + 1 : 0;
    renderer = failures < maxFailures ? await reopen() : undefined;
  }
  showNotice("renderer");
}

export async function startPage(Overlay: InterfaceClass): Promise<void> {
  // A driver can take as long to start as the toy does, so the two start together.
  const forcesWebGl2 = new URLSearchParams(location.search).get("renderer") === "webgl2";
  const earlyDevice = forcesWebGl2 ? undefined : requestDevice();
  const module = await compileModule().catch(() => undefined);
  if (!module) return showNotice("webAssembly");

  const heap = new Heap();
  const gl = glImports(heap);
  const webGpu = webGpuImports(heap);
  const instance = await WebAssembly.instantiate(module, {
    env: gl.functions,
    webgpu: webGpu.functions,
    wasi_snapshot_preview1: wasiImports(module, heap),
  });
  const toy = new Toy(instance, heap);
  const device = toy.launch.forceWebgl2 ? undefined : await (earlyDevice ?? requestDevice());
  // A script or a recording may want any picture at once.
  const allowsDrafts = !toy.launch.test && !toy.launch.demo;
  const first = (device && openWebGpu(webGpu, device, allowsDrafts)) ?? openWebGl2(gl);
  if (!first) return showNotice("renderer");

  const stage = element("main", "stage");
  stage.setAttribute("aria-label", document.title);
  document.body.append(stage);
  const loop = new FrameLoop(toy);
  let rendererName = first.name;
  const use = (renderer: Renderer) => {
    rendererName = renderer.name;
    stage.replaceChildren(renderer.canvas);
    loop.use(renderer);
  };
  void replaceWhenLost(first, () => reopenWebGl2(gl), use);
  // Painting the interface can hold the browser's GPU thread for half a second, so the shaders go first.
  await first.finished();

  let overlay: Interface | undefined;
  if (toy.launch.demo) {
    document.body.classList.add("bare");
    loop.run();
  } else {
    const speaker = new Speaker(toy);
    overlay = new Overlay(toy, () => rendererName);
    forwardInput(stage, toy);
    loop.run({ beforeAdvance: (timeMs) => overlay?.update(timeMs), afterDraw: () => speaker.play() });
  }
  if (toy.launch.test) {
    installTestHook(toy, loop, { rendererName: () => rendererName, refresh: () => overlay?.refresh() });
  }
  await loop.nextFrame();
  document.documentElement.dataset.ready = "1";
}
