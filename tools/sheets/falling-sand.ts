// The pictures by which Falling Sand is judged.
import { demoAt, type Scene } from "../scene.ts";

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
  page("laptop", 1440, 900, 2, ["Settings"]),
  page("phone", 390, 844, 6, ["Settings", "Elements"]),
  page("phone-sideways", 844, 390, 3, ["Settings", "Elements"]),
] satisfies Scene[];
