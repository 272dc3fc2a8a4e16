// The pictures by which Tearable Jelly is judged.
import { demoAt, demoStrip, type Scene } from "../scene.ts";
import type { ToyPage } from "../toy-page.ts";

type Pixel = [x: number, y: number];

const looks = [
  { label: "clear", colour: "clear" },
  { label: "strawberry", colour: "strawberry" },
  { label: "cola", colour: "cola" },
  { label: "layers", colour: "layers" },
  { label: "swirl", colour: "swirl" },
  { label: "glow", colour: "strawberry", glow: true },
  { label: "blue glow", colour: "blueRaspberry", glow: true },
  { label: "fruit", colour: "tint", fruitBits: true },
];

const pixelOf = (toy: ToyPage, ...point: number[]) => toy.call<Pixel>("project", ...point);

/** In the units that `project` takes. */
export async function cubeEdge(toy: ToyPage): Promise<number> {
  const edges = { small: 0.8, medium: 1, large: 1.2 };
  const settings = await toy.call<{ name: string; value: keyof typeof edges }[]>("settings");
  return edges[settings.find(({ name }) => name === "size")?.value ?? "medium"];
}

interface Slicing {
  /** The height that the camera looks at during the cut. */
  aimHeight: number;
  /** Where the stroke starts and ends along x. */
  topX: number;
  bottomX: number;
  push: [x: number, y: number, z: number];
  /** The arguments of `setView` afterwards. */
  view: number[];
}

async function cutAndPush(toy: ToyPage, { aimHeight, topX, bottomX, push, view }: Slicing): Promise<void> {
  await toy.call("setView", 0, 22, 6, 0.17, aimHeight, -0.05);
  await toy.call("cut", ...(await pixelOf(toy, topX, 1.3, 0)), ...(await pixelOf(toy, bottomX, -0.2, 0)));
  await toy.call("step", 0.4);
  await toy.call("fling", 0, ...push);
  await toy.call("setView", ...view);
}

/** The slice is then pushed over, so that both cut faces show. */
export function cutInTwo(toy: ToyPage): Promise<void> {
  const view = [42, 30, 6.4, 0.45, 0.4, -0.1];
  return cutAndPush(toy, { aimHeight: 0.6, topX: 0.29, bottomX: 0.27, push: [1.2, 0.5, 0], view });
}

/** The slice slumps against the block, which is seen through it. */
function cutAtSlant(toy: ToyPage): Promise<void> {
  const view = [32, 26, 5.6, 0.2, 0.45, -0.1];
  return cutAndPush(toy, { aimHeight: 0.7, topX: 0.15, bottomX: 0.33, push: [0.5, 0, 0], view });
}

async function tearOffCorner(toy: ToyPage): Promise<void> {
  await toy.call("pointerDown", ...(await pixelOf(toy, 0.42, 0.88, 0.45)));
  for (const place of [
    [1.15, 1.55, 0.1],
    [1.1, 0.9, 0.4],
  ]) {
    await toy.call("pointerMove", ...(await pixelOf(toy, ...place)));
    await toy.call("step", 0.8);
  }
  await toy.call("pointerUp");
}

/** Every look of the jelly after `prepare`. */
function everyLook(name: string, prepare?: (toy: ToyPage) => Promise<void>): Scene {
  const play: Scene["play"] = async (toy, shoot) => {
    await toy.call("set", "cinema", true);
    await toy.call("set", "hue", 52);
    await prepare?.(toy);
    await toy.call("step", 5);
    for (const { label, colour, glow = false, fruitBits = false } of looks) {
      for (const [setting, value] of Object.entries({ colour, glow, fruitBits }))
        await toy.call("set", setting, value);
      await shoot(label);
    }
  };
  return { name, query: "paused=1&quality=high", width: 720, height: 720, columns: 4, play };
}

/** Parallel cuts across the screen, from far enough off for them to be parallel in the jelly too. */
async function cutInRows(toy: ToyPage, yaw: number, pitch: number, offsets: number[]): Promise<void> {
  const edge = await cubeEdge(toy);
  await toy.call("setView", yaw, pitch, 15, 0, edge / 2, 0);
  const [x, y] = await pixelOf(toy, 0, edge / 2, 0);
  const [nextX] = await pixelOf(toy, yaw === 0 ? edge : 0, edge / 2, yaw === 0 ? 0 : -edge);
  for (const offset of offsets) {
    const row = y + offset * (nextX - x);
    await toy.call("cut", x - 400, row, x + 400, row);
  }
}

/** Into 48 pieces, which are tossed and left to settle. */
export async function dice(toy: ToyPage): Promise<void> {
  await cutInRows(toy, 0, 6, [-0.16, 0.17]);
  await cutInRows(toy, 0, 80, [-0.26, 0, 0.26]);
  await cutInRows(toy, 90, 80, [-0.26, 0, 0.26]);
  for (let piece = 0; piece < (await toy.state<{ pieces: number }>()).pieces; piece++) {
    await toy.call("fling", piece, 1.5 * Math.sin(2.4 * piece), 2 + (piece % 4), 1.5 * Math.cos(2.4 * piece));
  }
  await toy.call("step", 8);
  await toy.call("setView", 27, 30, 6, 0, 0.3, 0);
}

const showPile: Scene["play"] = async (toy, shoot) => {
  await toy.call("set", "cinema", true);
  await dice(toy);
  for (const colour of ["strawberry", "layers"]) {
    await toy.call("set", "colour", colour);
    await shoot(`${(await toy.state()).pieces} pieces, ${colour}`);
  }
};

const demo = { query: "demo=1&t=0&quality=high", width: 1080, height: 1080, columns: 3 };

export default [
  { name: "demo", ...demo, play: demoAt([0, 0.52, 1.04, 2, 2.2, 3.1]) },
  everyLook("whole"),
  everyLook("cut", cutInTwo),
  everyLook("leaning", cutAtSlant),
  everyLook("torn", tearOffCorner),
  { name: "pile", query: "paused=1&quality=high", width: 1080, height: 1080, columns: 2, play: showPile },
  demoStrip,
] satisfies Scene[];
