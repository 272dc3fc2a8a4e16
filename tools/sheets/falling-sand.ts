// The pictures by which Falling Sand is judged.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { demoAt, type Scene } from "../scene.ts";
import { projectRoot } from "../toy-page.ts";

const looks = [
  { label: "blocky", style: "blocky" },
  { label: "no grain noise", style: "blocky", grainNoise: false },
  { label: "fuzzy", style: "fuzzy" },
  { label: "blobby", style: "blobby" },
  { label: "heat", style: "blocky", heatView: true },
];

const showLooks: Scene["play"] = async (toy, shoot) => {
  await toy.call("seek", 4.4);
  for (const { label, style, grainNoise = true, heatView = false } of looks) {
    for (const [name, value] of Object.entries({ style, grainNoise, heatView }))
      await toy.call("set", name, value);
    await shoot(label);
  }
};

const showSeeds: Scene["play"] = async (toy, shoot) => {
  for (const seed of [1, 2, 3, 4]) {
    await toy.call("generate", seed);
    await toy.call("step", 600);
    await shoot(`seed ${seed}`);
  }
};

/** Slime and gas under a roof, crystal in a tank, and a heap of gunpowder that is then lit. */
const showPlugins: Scene["play"] = async (toy, shoot) => {
  await toy.call("newWorld", 288, 135);
  for (const name of ["gunpowder", "slime", "marsh-gas", "crystal"]) {
    await toy.call("loadPlugin", readFileSync(join(projectRoot, `plugins/${name}.rhai`), "utf8"));
  }
  const boxes = [
    ["Stone", 0, 125, 288, 10],
    ["Stone", 8, 50, 104, 34],
    ["Empty", 12, 56, 46, 28],
    ["Empty", 62, 56, 46, 28],
    ["Slime", 14, 56, 42, 14],
    ["Marsh gas", 64, 66, 42, 16],
    ["Stone", 120, 70, 88, 55],
    ["Water", 124, 70, 80, 55],
    ["Crystal", 161, 121, 6, 4],
    ["Gunpowder", 236, 60, 24, 40],
  ];
  for (const box of boxes) await toy.call("fill", ...box);
  for (const ticks of [25, 150, 700]) {
    await toy.call("step", ticks);
    await shoot(`${ticks} ticks on`);
  }
  await toy.call("fill", "Fire", 214, 119, 14, 6);
  await toy.call("fill", "Fire", 62, 56, 4, 12);
  for (const ticks of [12, 14, 40]) {
    await toy.call("step", ticks);
    await shoot(`lit, ${ticks} ticks on`);
  }
};

/** The page as it opens, and then with each of those panels open. */
function page(name: string, width: number, height: number, columns: number, panels: string[]): Scene {
  const play: Scene["play"] = async (toy, shoot) => {
    await toy.call("step", 120);
    await shoot("opening");
    for (const panel of panels) {
      await toy.frame.getByRole("button", { name: panel, exact: true }).click();
      await shoot(panel);
    }
  };
  return { name, query: "paused=1&quality=high", width, height, columns, play };
}

const demo = { query: "demo=1&t=0&quality=high", width: 960, height: 720, columns: 3 };

export default [
  { name: "demo", ...demo, play: demoAt([0, 1.8, 3.4, 4.6, 5.1, 6.2, 7.6, 9.2, 11.6]) },
  { name: "looks", ...demo, play: showLooks },
  { name: "seeds", query: "paused=1&quality=high", width: 1440, height: 900, columns: 2, play: showSeeds },
  {
    name: "plugins",
    query: "paused=1&quality=high",
    width: 1440,
    height: 810,
    columns: 2,
    play: showPlugins,
  },
  page("laptop", 1440, 900, 3, ["Settings", "Save & share"]),
  page("phone", 390, 844, 6, ["Settings", "Save & share", "Elements"]),
  page("phone-sideways", 844, 390, 3, ["Settings", "Elements"]),
] satisfies Scene[];
