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
    name: "strip",
    query: "demo=1&t=0",
    width: 360,
    height: 360,
    columns: 10,
    play: demoAt(Array.from({ length: loopSeconds * stripFps }, (_, frame) => frame / stripFps)),
  },
] satisfies Scene[];
