// The other side of kinetic_sand_mesher.cpp: npm's isosurface, on the field that it printed.
import { createRequire } from "node:module";
import { percentile } from "./percentile.ts";

type Triple = [number, number, number];
type Mesher = (size: Triple, potential: (...place: Triple) => number) => { cells: unknown[] };

export interface MesherRun {
  timesMs: number[];
  triangles: number;
  size: Triple;
  runs: [fill: number, length: number][];
}

const halfFull = 127.5;

function race(mesher: Mesher, ours: MesherRun): Pick<MesherRun, "timesMs" | "triangles"> {
  const [width, height] = ours.size;
  const field = Float32Array.from(ours.runs.flatMap(([fill, length]) => Array(length).fill(halfFull - fill)));
  let triangles = 0;
  const timesMs = ours.timesMs.map(() => {
    const startMs = performance.now();
    triangles = mesher(ours.size, (x, y, z) => field[x + width * (y + height * z)] ?? halfFull).cells.length;
    return performance.now() - startMs;
  });
  return { timesMs, triangles };
}

export function reportMeshers(ours: MesherRun): void {
  const meshers: Record<"surfaceNets" | "marchingCubes", Mesher> = createRequire(import.meta.url)(
    "isosurface",
  );
  const runs = {
    Pokeable: ours,
    surfaceNets: race(meshers.surfaceNets, ours),
    marchingCubes: race(meshers.marchingCubes, ours),
  };
  console.log(
    `\nA whole tray of ${ours.size.join(" × ")} cells, in wasm (target: 3 times as fast as isosurface)`,
  );
  for (const [name, { timesMs, triangles }] of Object.entries(runs)) {
    const medianMs = percentile(timesMs, 0.5);
    const ratio = (medianMs / percentile(ours.timesMs, 0.5)).toFixed(1);
    console.log(`  ${name.padEnd(15)}${medianMs.toFixed(1)} ms, ${ratio} times ours, ${triangles} triangles`);
  }
}
