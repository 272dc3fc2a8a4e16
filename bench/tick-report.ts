// Turns the runs that falling_sand_ticks.cpp timed into a table.

export interface TickRun {
  /** Round 0 warms up the JIT. Every round does exactly the same work. */
  round: number;
  scene: string;
  size: string;
  engine: string;
  tickMs: number;
}

const small = "512x384";
const fullHd = "1920x1080";
const poured = ["sand", "water"];

const labelOf = ({ scene, size, engine }: Omit<TickRun, "round" | "tickMs">) =>
  `${scene}, ${size}, ${engine}`;

/** The median of each run's warm rounds, by its label. */
function medians(runs: TickRun[]): Map<string, number> {
  const warm = runs.filter((run) => run.round > 0);
  const median = (rounds: TickRun[]) =>
    rounds.map((run) => run.tickMs).sort((a, b) => a - b)[rounds.length >> 1];
  return new Map(
    [...new Set(warm.map(labelOf))].map((label) => [
      label,
      median(warm.filter((run) => labelOf(run) === label)) ?? Number.NaN,
    ]),
  );
}

export function reportTicks(wasm: TickRun[], native: TickRun[]): void {
  const builds = [medians(native), medians(wasm)];
  const printRow = (label: string, digits: number, figureOf: (times: Map<string, number>) => number) => {
    const cells = builds.map(figureOf).map((figure) => (Number.isNaN(figure) ? "" : figure.toFixed(digits)));
    console.log(`  ${label.padEnd(56)}${cells.map((cell) => cell.padStart(10)).join("")}`);
  };
  const printRatio = (slow: string, fast: string, title: string) =>
    printRow(title, 2, (times) => (times.get(slow) ?? Number.NaN) / (times.get(fast) ?? Number.NaN));

  console.log("\nMilliseconds a tick, natively and in wasm");
  console.log(`Budgets: 0.4 and 0.6 at ${small}, 0.02 settled, and 8 in wasm at ${fullHd} or scripted`);
  for (const label of new Set(native.map(labelOf)))
    printRow(label, 3, (times) => times.get(label) ?? Number.NaN);

  console.log("\nRatios. Targets: at most 12 for ten times the area, and at least 1.6 for two threads");
  for (const scene of poured) {
    const label = (size: string, engine = "fast") => labelOf({ scene, size, engine });
    printRatio(label(small, "reference"), label(small), `${scene}: the reference step`);
    printRatio(label("1620x1214"), label(small), `${scene}: ten times the area, in the same shape`);
    printRatio(
      label("1620x1214", "sleepless"),
      label(small, "sleepless"),
      `${scene}: the same, with no tile asleep`,
    );
    printRatio(label("4096x480"), label(small), `${scene}: ten times the area, as wide as may be`);
    printRatio(label(fullHd), label(fullHd, "two threads"), `${scene}: two threads`);
  }
}
