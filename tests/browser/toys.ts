// What a test of every page needs to know of each.
import type { ToyPage } from "../../tools/toy-page.ts";
import { expect } from "./harness.ts";

export interface Subject {
  name: string;
  /** The tool that `stroke` is made with, and the keys that pick another and that start afresh. */
  tool: string;
  otherToolKey: string;
  resetKey: string;
  /** Two points of the world. */
  stroke: [from: number[], to: number[]];
  /** What `step` takes to reach the thick of the action, and to let it die down. */
  midway: number;
  aftermath: number;
  /** A number of `state` that the stroke raises. */
  marks(state: Record<string, unknown>): number;
  expectWhole(toy: ToyPage, atStart: Record<string, unknown>): Promise<void>;
}

export const subjects: Subject[] = [
  {
    name: "kinetic-sand",
    tool: "knife",
    otherToolKey: "4",
    resetKey: "r",
    stroke: [
      [7, 8.3, 4],
      [7, 8.3, -6],
    ],
    midway: 1,
    aftermath: 1,
    marks: (state) => Number(state.slices),
    async expectWhole(toy, { massByColour }) {
      expect(await toy.call("inspect")).toMatchObject({ massByColour, outsideTray: 0 });
    },
  },
  {
    name: "tearable-jelly",
    tool: "knife",
    otherToolKey: "1",
    resetKey: "r",
    stroke: [
      [0, 1.3, 0],
      [0, -0.2, 0],
    ],
    midway: 0.2,
    aftermath: 2,
    marks: (state) => Number(state.pieces),
    async expectWhole(toy) {
      expect(await toy.call("inspect")).toMatchObject({ invertedCells: 0, openEdges: 0 });
      expect(Math.abs(Number((await toy.state()).volume) - 100)).toBeLessThan(3);
    },
  },
  {
    name: "falling-sand",
    tool: "TNT",
    otherToolKey: "2",
    resetKey: "g",
    stroke: [
      [60, 40],
      [140, 60],
    ],
    midway: 20,
    aftermath: 20,
    marks: (state) => Number(Reflect.get(Object(state.counts), "TNT")),
    async expectWhole(toy) {
      const reopen = () => {
        const hooks = Reflect.get(window, "__toy");
        return [hooks.inspect().hash, hooks.resume(hooks.save()).ok && hooks.inspect().hash];
      };
      const [saved, reopened] = await toy.frame.evaluate(reopen);
      expect(reopened).toBe(saved);
    },
  },
];
