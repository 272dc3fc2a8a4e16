// Usage: node bench/run.ts [frames|memory]
// Runs the benchmark programs and prints their figures beside the budgets. Build first.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { type Frame, reportFrames } from "./frame-report.ts";

const root = resolve(import.meta.dirname, "..");
const memoryBudgetMb = 128;

function linesFrom(command: string, ...args: string[]): string[] {
  return execFileSync(command, args, { encoding: "utf8", maxBuffer: 2 ** 26 })
    .trim()
    .split("\n");
}

function runWasm(program: string): string[] {
  const runner = join(root, "tools/run-wasm.ts");
  return linesFrom(process.execPath, runner, join(root, `build/wasm/bin/${program}.wasm`));
}

function runNative(program: string): string[] {
  return linesFrom(join(root, "build/native/bin", program));
}

function benchFrames(): void {
  const parse = (lines: string[]): Frame[] => lines.map((line) => JSON.parse(line));
  reportFrames(parse(runWasm("kinetic_sand_frames")), parse(runNative("kinetic_sand_frames")));
}

function benchMemory(): void {
  const [atStart = 0, ...afterRounds] = runWasm("kinetic_sand_memory").map((bytes) => Number(bytes) / 1e6);
  const growth = Math.max(...afterRounds) - atStart;
  console.log(`\nWasm memory of the whole toy, in MB (budget: ${memoryBudgetMb}, and no growth)`);
  console.log(`  after start       ${atStart.toFixed(1)}`);
  console.log(`  after each round  ${afterRounds.map((size) => size.toFixed(1)).join("  ")}`);
  console.log(`  growth            ${growth.toFixed(1)}`);
}

const benchmarks: Record<string, () => void> = { frames: benchFrames, memory: benchMemory };
const [only] = process.argv.slice(2);
if (only !== undefined && !Object.hasOwn(benchmarks, only)) {
  console.error(`Unknown benchmark "${only}". Choose from: ${Object.keys(benchmarks).join(", ")}`);
  process.exit(2);
}

console.log(`Kinetic Sand on ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, run] of Object.entries(benchmarks)) {
  if (only === undefined || only === name) run();
}
