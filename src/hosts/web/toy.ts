// The toy inside the wasm module, with typed calls. hosts/wasm/exports.cpp is the other half.
import { ControlValues } from "./control-values.ts";
import type { Control, Launch, SoundRecipe } from "./description.ts";
import type { Heap } from "./heap.ts";
import { encodeValue } from "./value-codec.ts";

// These mirror the enums of engine/toy/input.h.
export const Phase = { down: 0, move: 1, up: 2, cancel: 3, leave: 4 } as const;
export const Button = { none: 0, primary: 1, middle: 2, secondary: 3 } as const;
export const PointerKind = { mouse: 0, pen: 1, touch: 2 } as const;

export interface PointerSample {
  phase: number;
  id: number;
  button: number;
  kind: number;
  x: number;
  y: number;
  /** As performance.now() counts. */
  timeMs: number;
  /** From 0 to 1. */
  pressure?: number;
}

export interface SoundCue {
  recipe: SoundRecipe;
  strength: number;
}

export interface Readout {
  label: string;
  value: number;
  unit: string;
}

export interface Toast {
  text: string;
  isBadge: boolean;
  /** It should stay until it has been read. */
  isWarning?: boolean;
}

export interface Theme {
  /** As 0xRRGGBB. */
  accent: number | null;
  isDark: boolean;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserveRequest(size: number): number;
  start(reducedMotion: boolean, isPhone: boolean, luck: number): number;
  attach(webgpu: boolean): void;
  resize(cssWidth: number, cssHeight: number, devicePixelRatio: number): number;
  setInsets(left: number, top: number, right: number, bottom: number): void;
  countFrame(intervalSeconds: number, wasBusy: boolean): void;
  advance(elapsedSeconds: number): void;
  needsDraw(): number;
  draw(): void;
  pointer(
    phase: number,
    id: number,
    button: number,
    kind: number,
    x: number,
    y: number,
    time: number,
    pressure: number,
  ): void;
  wheel(x: number, y: number, deltaPixels: number, isPinch: boolean): void;
  doubleClick(x: number, y: number): void;
  key(isRepeat: boolean): number;
  press(): number;
  call(): number;
  controlsRevision(): number;
  controls(): number;
  disabledButtons(): number;
  controlValues(): number;
  takeCues(): number;
  takeToasts(): number;
  theme(): number;
  readouts(): number;
}

/** A finger is the main pointer, and the screen is smaller than a tablet's. */
function isPhone(): boolean {
  return (
    matchMedia("(pointer: coarse)").matches &&
    Math.min(screen.width, screen.height, innerWidth, innerHeight) < 600
  );
}

export class Toy {
  readonly launch: Launch;
  private readonly exports: Exports;
  private readonly heap: Heap;
  /** The page's time at the first and the latest `advanceTo`. The toy's timeline starts at the first. */
  private timeline: { startMs: number; nowMs: number } | undefined;
  private controlsRevision = 0;

  constructor(instance: WebAssembly.Instance, heap: Heap) {
    this.exports = instance.exports as unknown as Exports;
    this.heap = heap;
    heap.memory = this.exports.memory;
    this.exports._initialize();
    this.send(location.search);
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const luck = Math.floor(Math.random() * 2 ** 32);
    this.launch = heap.value(this.exports.start(reducedMotion, isPhone(), luck));
  }

  attach(webgpu: boolean): void {
    this.exports.attach(webgpu);
  }

  /** Returns the size in pixels that the canvas must have. */
  resize(cssWidth: number, cssHeight: number, pixelRatio: number): { width: number; height: number } {
    return this.heap.value(this.exports.resize(cssWidth, cssHeight, pixelRatio));
  }

  /** How many CSS pixels the interface takes from each side. */
  setInsets(left: number, top: number, right: number, bottom: number): void {
    this.exports.setInsets(left, top, right, bottom);
  }

  /** Tells the quality scaler the time between two frames that were both drawn, or both idle. */
  countFrame(intervalMs: number, wasBusy: boolean): void {
    this.exports.countFrame(intervalMs / 1000, wasBusy);
  }

  advanceTo(timeMs: number): void {
    this.timeline ??= { startMs: timeMs, nowMs: timeMs };
    const elapsedMs = Math.max(timeMs - this.timeline.nowMs, 0);
    this.timeline.nowMs += elapsedMs;
    this.exports.advance(elapsedMs / 1000);
  }

  needsDraw(): boolean {
    return this.exports.needsDraw() !== 0;
  }

  draw(): void {
    this.exports.draw();
  }

  pointer({ phase, id, button, kind, x, y, timeMs, pressure = 0.5 }: PointerSample): void {
    const seconds = (timeMs - (this.timeline?.startMs ?? timeMs)) / 1000;
    this.exports.pointer(phase, id, button, kind, x, y, seconds, pressure);
  }

  wheel(x: number, y: number, deltaPixels: number, isPinch: boolean): void {
    this.exports.wheel(x, y, deltaPixels, isPinch);
  }

  doubleClick(x: number, y: number): void {
    this.exports.doubleClick(x, y);
  }

  /** Returns whether the key is one of the toy's shortcuts. */
  key(key: string, isRepeat: boolean): boolean {
    this.send(key);
    return this.exports.key(isRepeat) !== 0;
  }

  press(button: string): void {
    this.send(button);
    this.unwrap(this.exports.press());
  }

  /** A Uint8Array or an ArrayBuffer among the arguments travels as the command's bytes. Throws the toy's error. */
  call(name: string, args: unknown[]): unknown {
    const file = args.find((argument) => argument instanceof Uint8Array || argument instanceof ArrayBuffer);
    const bytes = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
    this.send([name, args.map((argument) => (argument === file ? null : argument))], bytes);
    return this.unwrap(this.exports.call());
  }

  /** The same array for as long as the toy keeps its list. */
  controls(): Control[] {
    const revision = this.exports.controlsRevision();
    if (revision !== this.controlsRevision) this.launch.controls = this.heap.value(this.exports.controls());
    this.controlsRevision = revision;
    return this.launch.controls;
  }

  controlValues(): ControlValues {
    return new ControlValues(this.controls(), this.heap.value(this.exports.controlValues()));
  }

  disabledButtons(): string[] {
    return this.heap.value(this.exports.disabledButtons());
  }

  takeCues(): SoundCue[] {
    return this.heap.value<[number, number][]>(this.exports.takeCues()).flatMap(([index, strength]) => {
      const recipe = this.launch.sounds[index];
      return recipe ? [{ recipe, strength }] : [];
    });
  }

  takeToasts(): Toast[] {
    return this.heap.value(this.exports.takeToasts());
  }

  theme(): Theme {
    return this.heap.value(this.exports.theme());
  }

  readouts(): Readout[] {
    return this.heap.value(this.exports.readouts());
  }

  private send(value: unknown, bytes: Uint8Array = new Uint8Array()): void {
    const encoded = encodeValue(value);
    const request = this.heap.bytes(this.exports.reserveRequest(encoded.length + bytes.length));
    request.set(encoded);
    request.set(bytes, encoded.length);
  }

  private unwrap(address: number): unknown {
    const { value, error } = this.heap.value<{ value: unknown; error: string }>(address);
    if (error) throw new Error(error);
    return value ?? undefined;
  }
}
