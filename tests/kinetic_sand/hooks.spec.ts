import { expect, test } from "../browser/harness.ts";
import { inspect, openPaused, smallViewport } from "./sand-page.ts";

test.use({ viewport: smallViewport });

const lengthwise = [[12.5, 1.5], { x: -12.5, z: 1.5 }];

test("hooks slice the loaf, and measure it as it falls", async ({ toy, renderer }) => {
  await openPaused(toy);
  const state = await toy.state();
  const fresh = await inspect(toy);
  expect(state).toMatchObject({ renderer, tool: "knife", paused: true, slices: 0, clumpsFalling: 0 });
  expect(fresh).toMatchObject({ tick: 0, awake: 0, disturbed: 0, outsideTray: 0 });
  expect(fresh.hash).toMatch(/^[0-9a-f]{16}$/);
  expect(fresh.meshVolume / Number(state.sandVolume)).toBeCloseTo(1, 1);

  await toy.call("slice", lengthwise, "slow");
  expect(await toy.state()).toMatchObject({ slices: 1, cleanestCut: 100 });
  await toy.call("step", 15);
  const settled = await inspect(toy);
  expect(settled).toMatchObject({ awake: 0, outsideTray: 0, massByColour: fresh.massByColour });
  expect(settled.disturbed).toBeGreaterThan(15);
  expect(await toy.call("heightAt", 0, -2)).toBeGreaterThan(7.5);
  expect(await toy.call("heightAt", 0, 3)).toBeLessThan(6);
});

test("a bad call throws an error that names its cause, and changes nothing", async ({ toy }) => {
  await openPaused(toy);
  const everything = async () => [await inspect(toy), await toy.call("settings")];
  const before = await everything();
  await expect(toy.call("slice", lengthwise, "brisk")).rejects.toThrow("brisk");
  await expect(toy.call("slice", [...lengthwise, [0, Number.NaN]])).rejects.toThrow("NaN");
  await expect(toy.call("step", Number.POSITIVE_INFINITY)).rejects.toThrow("Infinity");
  await expect(toy.call("set", "wetness", 1)).rejects.toThrow("wetness");
  await expect(toy.call("setTool", "spoon")).rejects.toThrow("spoon");
  expect(await everything()).toEqual(before);

  await toy.call("set", "Slump speed", 99);
  expect(await toy.call("settings")).toContainEqual(
    expect.objectContaining({ name: "slumpSpeed", value: 3 }),
  );
});
