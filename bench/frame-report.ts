// Turns the frames that frame_timer.h timed into tables.
import { percentile } from "./percentile.ts";

export interface Frame {
  /** Round 0 warms up the JIT. Every round does exactly the same work. */
  round: number;
  scene: string;
  atRest: boolean;
  tick: number;
  simulationMs: number;
  surfaceMs: number;
}

const slowestFramesShown = 6;

const totalMs = (frame: Frame) => frame.simulationMs + frame.surfaceMs;
const slowestFirst = (frames: Frame[]) => frames.toSorted((a, b) => totalMs(b) - totalMs(a));
const isWarm = (frame: Frame) => frame.round > 0;

function percentileMs(frames: Frame[], share: number): string {
  return percentile(frames.map(totalMs), share).toFixed(3);
}

/** Each frame in its fastest round, which leaves out the time that other processes took from it. */
function fastestRounds(frames: Frame[]): Frame[] {
  const fastest = new Map<string, Frame>();
  for (const frame of slowestFirst(frames)) fastest.set(`${frame.scene} ${frame.tick}`, frame);
  return [...fastest.values()];
}

function printRow(label: string, ...cells: (string | number)[]): void {
  console.log(`  ${label.padEnd(36)}${cells.map((cell) => String(cell).padStart(11)).join("")}`);
}

function printTimes(label: string, frames: Frame[]): void {
  printRow(label, ...[0.5, 0.95, 1].map((share) => percentileMs(frames, share)));
}

function printBuild(build: string, frames: Frame[]): void {
  const active = frames.filter((frame) => !frame.atRest);
  for (const scene of new Set(active.map((frame) => frame.scene))) {
    const warm = active.filter((frame) => isWarm(frame) && frame.scene === scene);
    printTimes(`${build}, ${scene}`, warm);
    printTimes("  each frame's fastest round", fastestRounds(warm));
  }
  const resting = frames.filter((frame) => isWarm(frame) && frame.atRest);
  const cold = active.filter((frame) => !isWarm(frame));
  printTimes(`${build}, at rest`, resting);
  printTimes(`${build}, warm-up round`, cold);
}

function printSlowest(title: string, frames: Frame[]): void {
  console.log(`\n${title}`);
  printRow("", "tick", "simulation", "surface");
  for (const frame of slowestFirst(frames).slice(0, slowestFramesShown)) {
    const times = [frame.simulationMs, frame.surfaceMs].map((ms) => ms.toFixed(2));
    printRow(frame.scene, frame.tick, ...times);
  }
}

export function reportFrames(wasm: Frame[], native: Frame[], budget: string): void {
  console.log(`\nMilliseconds a frame at 60 Hz. Budget in wasm: ${budget}`);
  printRow("", "median", "95th", "worst");
  printBuild("wasm", wasm);
  printBuild("native", native);
  printSlowest("The slowest frames in wasm, each in its fastest round", fastestRounds(wasm.filter(isWarm)));
  const cold = wasm.filter((frame) => !isWarm(frame));
  printSlowest("The slowest frames of the warm-up round in wasm", cold);
}
