// Usage: node bench/run.ts [TOY] [BENCHMARK]
// Runs the benchmark programs and prints their figures beside the budgets. Build first.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { benchPlay, benchSoftwareDemo, desktop, phone } from "./browser/run.ts";
import { benchStart } from "./browser/start.ts";
import { type Frame, reportFrames } from "./frame-report.ts";
import { reportMeshers } from "./isosurface-race.ts";
import type { SolverRun } from "./jolt-cube.ts";
import { percentile } from "./percentile.ts";
import { reportTicks, type TickRun } from "./tick-report.ts";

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

/** What a program printed in wasm and natively, at one JSON object to a line. */
function runBoth<Row>(program: string): [wasm: Row[], native: Row[]] {
  const parse = (lines: string[]): Row[] => lines.map((line) => JSON.parse(line));
  return [parse(runWasm(program)), parse(runNative(program))];
}

function benchFrames(program: string, budget: string): void {
  reportFrames(...runBoth<Frame>(program), budget);
}

function benchMemory(program: string): void {
  const [atStart = 0, ...afterRounds] = runWasm(program).map((bytes) => Number(bytes) / 1e6);
  const growth = Math.max(...afterRounds) - atStart;
  console.log(`\nWasm memory of the whole toy, in MB (budget: ${memoryBudgetMb}, and no growth)`);
  console.log(`  after start       ${atStart.toFixed(1)}`);
  console.log(`  after each round  ${afterRounds.map((size) => size.toFixed(1)).join("  ")}`);
  console.log(`  growth            ${growth.toFixed(1)}`);
}

async function benchSolver(): Promise<void> {
  const ours: SolverRun = JSON.parse(runWasm("jelly_solver").join(""));
  const jolts = await (await import("./jolt-cube.ts")).runJoltCube();
  const medianMs = ({ framesMs }: SolverRun) => percentile(framesMs, 0.5);
  console.log(
    "\nThe medium cube at 16 substeps a frame, in wasm (target: twice Jolt's speed, with less error)",
  );
  for (const [name, run] of Object.entries({ Pokeable: ours, Jolt: jolts })) {
    const error = (100 * (run.squashedVolume - 1)).toFixed(2);
    console.log(
      `  ${name.padEnd(10)}${medianMs(run).toFixed(2)} ms a frame, ${error}% volume at half its height`,
    );
  }
  console.log(`  ${(medianMs(jolts) / medianMs(ours)).toFixed(1)} times as fast`);
}

const sandBudget = "6 at the 95th percentile, 16 at worst, 0.2 at rest";
const jellyBudget =
  "at the 95th percentile, 5 stretching and 8 for 48 pieces; 16 for a tear, 25 for a cut or a merge; 0.3 at rest";

const benchmarks: Record<string, Record<string, () => unknown>> = {
  "kinetic-sand": {
    frames: () => benchFrames("kinetic_sand_frames", sandBudget),
    memory: () => benchMemory("kinetic_sand_memory"),
    mesher: () => reportMeshers(JSON.parse(runWasm("kinetic_sand_mesher").join(""))),
  },
  "tearable-jelly": {
    frames: () => benchFrames("jelly_frames", jellyBudget),
    memory: () => benchMemory("jelly_memory"),
    solver: benchSolver,
  },
  "falling-sand": {
    ticks: () => reportTicks(...runBoth<TickRun>("falling_sand_ticks")),
    memory: () => benchMemory("falling_sand_memory"),
    files: () => console.log(["\nWorld files, in wasm", ...runWasm("falling_sand_files")].join("\n  ")),
  },
};

for (const [toy, own] of Object.entries(benchmarks)) {
  own.desktop = () => benchPlay(toy, desktop);
  own.phone = () => benchPlay(toy, phone);
  own.start = () => benchStart(toy);
  own.software = () => benchSoftwareDemo(toy);
}

const filters = process.argv.slice(2);
const known = new Set(Object.entries(benchmarks).flatMap(([toy, own]) => [toy, ...Object.keys(own)]));
const unknown = filters.find((filter) => !known.has(filter));
if (unknown !== undefined) {
  console.error(`Unknown benchmark "${unknown}". Choose from: ${[...known].join(", ")}`);
  process.exit(2);
}

console.log(`On ${cpus()[0]?.model}, Node ${process.version}`);
for (const [toy, own] of Object.entries(benchmarks)) {
  for (const [name, run] of Object.entries(own)) {
    if (!filters.every((filter) => filter === toy || filter === name)) continue;
    console.log(`\n== ${toy}: ${name}`);
    await run();
  }
}
