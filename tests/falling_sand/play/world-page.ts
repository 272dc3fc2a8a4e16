// What the browser tests know of the Falling Sand page.
import type { Locator } from "@playwright/test";
import type { ToyPage } from "../../../tools/toy-page.ts";
import type { Pixel } from "../../browser/pointers.ts";

export const worldPage = "dist/falling-sand.html";

export interface WorldState {
  renderer: string;
  tool: string;
  paused: boolean;
  width: number;
  height: number;
  tick: number;
  hash: string;
  counts: Record<string, number>;
}

/** Paused, so that time passes only when a test steps it. */
export function openPaused(toy: ToyPage): Promise<void> {
  return toy.open(worldPage, "test=1&paused=1&quality=low");
}

/** An empty world of 60 by 40, and a brush that paints stone, one cell wide. */
export async function openBlank(toy: ToyPage): Promise<void> {
  await openPaused(toy);
  await toy.call("newWorld", 60, 40);
  await toy.call("setTool", "Stone");
  await toy.call("set", "brushSize", 0);
}

export function stateOf(toy: ToyPage): Promise<WorldState> {
  return toy.state<WorldState>();
}

export async function countOf(toy: ToyPage, material: string): Promise<number | undefined> {
  return (await stateOf(toy)).counts[material];
}

export async function zoomOf(toy: ToyPage): Promise<number> {
  return (await toy.call<{ zoom: number }>("inspect")).zoom;
}

export function pixelOf(toy: ToyPage, x: number, y: number): Promise<Pixel> {
  return toy.call("project", x, y);
}

export function buttonOf(toy: ToyPage, name: string): Locator {
  return toy.frame.getByRole("button", { name, exact: true });
}
