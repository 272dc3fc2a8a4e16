// Each toy at its busiest. Hooks set the scene and find pixels, and a real pointer does the rest.
import { setTimeout as sleep } from "node:timers/promises";
import type { Pixel, Pointer } from "../../tests/browser/pointers.ts";
import { cubeEdge, dice } from "../../tools/sheets/tearable-jelly.ts";
import type { ToyPage } from "../../tools/toy-page.ts";

export interface Play {
  name: string;
  toy: string;
  ticksPerSecond: number;
  /** This is not timed. */
  prepare?(toy: ToyPage): Promise<unknown>;
  play(toy: ToyPage, pointer: Pointer): Promise<void>;
}

const moveEveryMs = 1000 / 60;

/** Through the points, at an even pace. A slow page does not slow the hand. */
async function drag(toy: ToyPage, pointer: Pointer, points: number[][], seconds: number): Promise<void> {
  const pixels = await Promise.all(points.map((point) => toy.call<Pixel>("project", ...point)));
  function pixelAt(share: number): Pixel {
    const place = Math.min(share, 0.9999) * (pixels.length - 1);
    const [from = [0, 0], to = from] = pixels.slice(Math.floor(place));
    return [from[0] + (to[0] - from[0]) * (place % 1), from[1] + (to[1] - from[1]) * (place % 1)];
  }
  await pointer.down(pixelAt(0));
  const startMs = performance.now();
  const moves = [];
  for (let share = 0; share < 1; share = (performance.now() - startMs) / (1000 * seconds)) {
    moves.push(pointer.move(pixelAt(share)));
    await sleep(moveEveryMs);
  }
  await Promise.all([...moves, pointer.move(pixelAt(1)), pointer.up(pixelAt(1))]);
}

const sliceAndRoll: Play["play"] = async (toy, pointer) => {
  const along = (height: number, depth: number) => [12.5, -12.5].map((x) => [x, height, depth]);
  for (const depth of [1.5, -1.2]) {
    await drag(toy, pointer, along(8.3, depth), 1);
    await sleep(4000);
  }
  await toy.call("setTool", "roller");
  await drag(toy, pointer, [...along(3, 5), [12.5, 3, 3]], 3);
};

const tearCorners: Play["play"] = async (toy, pointer) => {
  const edge = await cubeEdge(toy);
  for (const z of [0.36, -0.36]) {
    for (const x of [0.36, -0.36]) {
      const pull = [
        [x * edge, 0.8 * edge, z * edge],
        [3.3 * x, 1.7, 0.1],
        [2.6 * x, 0.8, 0.5],
      ];
      await drag(toy, pointer, pull, 1.8);
      await sleep(700);
    }
  }
};

const stirHeap: Play["play"] = async (toy, pointer) => {
  const inHeap = (turn: number) => [0.55 * Math.cos(2.4 * turn), 0.15, 0.55 * Math.sin(2.4 * turn)];
  for (let turn = 0; turn < 8; turn++) {
    await drag(toy, pointer, [inHeap(turn), inHeap(turn + 1), [0, 1.2, 0]], 1.2);
  }
};

const drenchAndBurn: Play["play"] = async (toy, pointer) => {
  const { width, height } = await toy.state<{ width: number; height: number }>();
  const sweep = (down: number) => [0.1, 0.9, 0.1].map((across) => [across * width, down * height]);
  await toy.call("set", "brushSize", 20);
  for (const tool of ["Oil", "Lava", "Water", "Meteor"]) {
    await toy.call("setTool", tool);
    await drag(toy, pointer, sweep(tool === "Meteor" ? 0.6 : 0.2), 2.5);
  }
};

export const plays: Play[] = [
  { name: "two slices and the roller", toy: "kinetic-sand", ticksPerSecond: 120, play: sliceAndRoll },
  { name: "four tears", toy: "tearable-jelly", ticksPerSecond: 120, play: tearCorners },
  {
    name: "48 pieces",
    toy: "tearable-jelly",
    ticksPerSecond: 120,
    prepare: (toy) => dice(toy).then(() => toy.call("setTool", "fling")),
    play: stirHeap,
  },
  { name: "oil, lava, water and meteors", toy: "falling-sand", ticksPerSecond: 60, play: drenchAndBurn },
];
