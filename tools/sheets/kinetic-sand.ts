// The pictures by which Kinetic Sand is judged.
import type { Scene } from "../scene.ts";

const loopSeconds = 4;
const stripFps = 15;

function demoAt(times: number[]): Scene["play"] {
  return async (toy, shoot) => {
    for (const seconds of times) {
      await toy.call("seek", seconds);
      await shoot(`${seconds.toFixed(2)}s`);
    }
  };
}

type Point = [x: number, z: number];
type View = [yaw: number, pitch: number, distance: number, x: number, y: number, z: number];

interface Cut {
  label: string;
  strokes: Point[][];
  speed: "slow" | "fast";
  view: View;
}

function straight(fromX: number, fromZ: number, toX: number, toZ: number): Point[] {
  return [
    [fromX, fromZ],
    [toX, toZ],
  ];
}

const wave = Array.from(
  { length: 41 },
  (_, step): Point => [7.5 + 1.5 * Math.sin(step / 6), -7 + 0.35 * step],
);

const cuts: Cut[] = [
  { label: "straight", strokes: [straight(13, 2.5, -13, 2.5)], speed: "slow", view: [25, 24, 26, 6, 5, 2.5] },
  { label: "diagonal", strokes: [straight(2, 7, 13, -3)], speed: "slow", view: [35, 26, 26, 7, 5, 2] },
  { label: "curved", strokes: [wave], speed: "slow", view: [65, 26, 26, 8, 5, 0] },
  {
    label: "crossing",
    strokes: [straight(9, 7, 8, -7), straight(13, 1.5, -13, 4)],
    speed: "slow",
    view: [50, 26, 26, 7, 5, 1.5],
  },
  { label: "fast", strokes: [straight(13, 2.5, -13, 2.5)], speed: "fast", view: [25, 24, 26, 6, 5, 2.5] },
  { label: "middle", strokes: [straight(0.5, 7, 0.5, -7)], speed: "slow", view: [-18, 34, 45, 1, 4, 2] },
];

const showCuts: Scene["play"] = async (toy, shoot) => {
  for (const { label, strokes, speed, view } of cuts) {
    await toy.call("newBlock");
    await toy.call("step", 1);
    for (const stroke of strokes) {
      await toy.call("slice", stroke, speed);
      await toy.call("step", 4);
    }
    await toy.call("setView", ...view);
    await shoot(label);
  }
};

export default [
  {
    name: "demo",
    query: "demo=1&t=0",
    width: 1080,
    height: 1080,
    columns: 3,
    play: demoAt([0, 0.9, 1.5, 2.2, 2.6, 3.4]),
  },
  {
    name: "cuts",
    query: "paused=1",
    width: 1080,
    height: 1080,
    columns: 3,
    play: async (toy, shoot) => {
      await toy.call("set", "cinema", true);
      await showCuts(toy, shoot);
    },
  },
  {
    name: "strip",
    query: "demo=1&t=0",
    width: 360,
    height: 360,
    columns: 10,
    play: demoAt(Array.from({ length: loopSeconds * stripFps }, (_, frame) => frame / stripFps)),
  },
] satisfies Scene[];
