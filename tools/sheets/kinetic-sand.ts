// The pictures by which Kinetic Sand is judged.
import { demoAt, demoStrip, type Scene } from "../scene.ts";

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
  { label: "straight", strokes: [straight(13, 2.5, -13, 2.5)], speed: "slow", view: [25, 24, 18, 6, 5, 2.5] },
  { label: "diagonal", strokes: [straight(5, 7, 13, -1)], speed: "slow", view: [35, 26, 18, 7, 5, 2] },
  { label: "curved", strokes: [wave], speed: "slow", view: [65, 26, 18, 8, 5, 0] },
  {
    label: "crossing",
    strokes: [straight(9, 7, 8, -7), straight(13, 1.5, -13, 4)],
    speed: "slow",
    view: [50, 26, 18, 7, 5, 1.5],
  },
  { label: "fast", strokes: [straight(13, 2.5, -13, 2.5)], speed: "fast", view: [25, 24, 18, 6, 5, 2.5] },
  { label: "middle", strokes: [straight(0.5, 7, 0.5, -7)], speed: "slow", view: [-18, 30, 31, 1, 4, 2] },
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

interface Shot {
  label: string;
  /** Hooks, each with its arguments. */
  calls: [hook: string, ...args: unknown[]][];
  view?: View;
  /** It carries on from the shot before, not from a new block. */
  continues?: boolean;
}

const homeView: View = [58, 29, 53, 2.2, 2.8, 2.6];
const topView: View = [55, 36, 33, 1, 7, 0];
const heldView: View = [42, 36, 42, 1, 6.5, 0];
const liftView: View = [72, 21, 42, 5, 8.5, 5];
const slice: Shot["calls"][number] = ["slice", straight(13, 1.5, -13, 1.5), 40];
const alongLoaf = straight(-13, 0, 13, 0);
const spiral = Array.from({ length: 121 }, (_, step): Point => {
  const angle = step * 0.085;
  const radius = 11 - step * 0.072;
  return [1.25 * radius * Math.cos(angle), radius * Math.sin(angle)];
});

function molded(shape: string, x: number, hold: boolean): Shot["calls"] {
  return [
    ["setMold", shape],
    ["mold", x, 0, hold],
  ];
}

const toolShots: Shot[] = [
  {
    label: "dents and print",
    view: topView,
    calls: [
      ["press", -8, 0, 100],
      ["press", 8.5, 1, 100],
      ["press", 0.5, 0, 1000],
    ],
  },
  {
    label: "dropped chunk",
    calls: [
      ["lift", 5, 0, [[4, 9]]],
      ["step", 2],
    ],
  },
  {
    label: "star and castle",
    view: topView,
    calls: [...molded("star", -6, false), ...molded("castle", 5, false)],
  },
  { label: "20 s later", view: topView, continues: true, calls: [["step", 20]] },
  {
    label: "heart and cube",
    view: topView,
    calls: [...molded("cube", -6, false), ...molded("heart", 5, false)],
  },
  {
    label: "imprints",
    view: topView,
    calls: [...molded("star", -5.5, true), ...molded("castle", 5, true)],
  },
  {
    label: "more imprints",
    view: topView,
    calls: [...molded("cube", -5.5, true), ...molded("heart", 5, true)],
  },
  {
    label: "raked three times",
    view: [65, 36, 37, 1.5, 6, 0],
    calls: [
      ["rake", alongLoaf],
      ["rake", alongLoaf],
      ["rake", alongLoaf],
      ["step", 1],
    ],
  },
  { label: "smooth tray", calls: [["smoothTray"]] },
  {
    label: "raked spiral",
    continues: true,
    calls: [
      ["rake", spiral],
      ["step", 1],
    ],
  },
  { label: "rolled across it", continues: true, calls: [["roll", straight(17, 0, 1, 0)]] },
  { label: "rolled once", calls: [slice, ["step", 9], ["roll", straight(-15, 3, 15, 3)]] },
  {
    label: "rolled five times",
    continues: true,
    calls: [
      [
        "roll",
        [
          [15, 5],
          [-15, 5],
          [15, 3],
          [-15, 2],
          [15, 3],
        ],
      ],
    ],
  },
  {
    label: "layers off",
    continues: true,
    calls: [
      ["set", "showLayers", false],
      ["press", 0, 3, 1000],
    ],
  },
];

const cohesionShots = [0, 1].flatMap((cohesion): Shot[] => {
  const name = cohesion === 0 ? "dry" : "wet";
  return [
    { label: `${name} after 0.6 s`, calls: [["set", "cohesion", cohesion], slice, ["step", 0.6]] },
    { label: `${name} at rest`, continues: true, calls: [["step", 9]] },
  ];
});

function showShots(shots: Shot[]): Scene["play"] {
  return async (toy, shoot) => {
    await toy.call("set", "cinema", true);
    for (const { label, calls, view = homeView, continues } of shots) {
      if (!continues) await toy.call("newBlock");
      if (!continues) await toy.call("step", 1);
      for (const [hook, ...args] of calls) await toy.call(hook, ...args);
      await toy.call("setView", ...view);
      await shoot(label);
    }
  };
}

/** Each tool in the middle of a gesture, and then the dinosaur. */
const showInHand: Scene["play"] = async (toy, shoot) => {
  const pixelOf = (...point: number[]) => toy.call<number[]>("project", ...point);
  // Both in one go, since a slow frame between them would turn the press into a hold.
  const pressAndDrag = ([from, to]: number[][]) => {
    const hooks = Reflect.get(window, "__toy");
    hooks.pointerDown(...(from ?? []));
    hooks.pointerMove(...(to ?? []));
  };
  await toy.call("set", "cinema", true);
  for (const tool of ["hand", "mold", "rake", "roller"]) {
    await toy.call("setView", ...(tool === "hand" ? liftView : heldView));
    await toy.call("newBlock");
    if (tool === "roller") await toy.call("rake", alongLoaf);
    await toy.call("setTool", tool);
    const ends =
      tool === "hand"
        ? [pixelOf(6, 8.3, 0), pixelOf(5, 13.3, 9.5)]
        : [pixelOf(10, 8.3, 0), pixelOf(-1, 8.3, 0)];
    await toy.frame.evaluate(pressAndDrag, await Promise.all(ends));
    await toy.call("step", 2);
    await shoot(tool);
    await toy.call("pointerUp");
  }
  await toy.call("newBlock");
  await toy.call("setTool", "hand");
  await toy.call("setView", ...topView);
  await toy.call("pointerDown", ...(await pixelOf(0, 8.3, 0)));
  await toy.call("step", 2);
  await shoot("hand pressing");
  await toy.call("pointerUp");
  // Only in the right half does the face that is left standing look towards this view.
  let dino = { x: 0, y: 0, z: 0 };
  while (dino.x < 3) {
    await toy.call("newBlock");
    ({ dino } = await toy.call<{ dino: typeof dino }>("inspect"));
  }
  await toy.call("slice", straight(dino.x, -7, dino.x, 7), 40);
  await toy.call("setView", 40, 25, 17, dino.x, dino.y + 1.5, dino.z);
  await toy.call("step", 2.4);
  await shoot("cross-section");
  await toy.call("step", 2);
  await shoot("wave");
};

const stillLife = { query: "paused=1&quality=high", width: 800, height: 800 };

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
    query: "paused=1&quality=high",
    width: 1080,
    height: 1080,
    columns: 3,
    play: async (toy, shoot) => {
      await toy.call("set", "cinema", true);
      await showCuts(toy, shoot);
    },
  },
  { name: "tools", ...stillLife, columns: 4, play: showShots(toolShots) },
  { name: "held", ...stillLife, columns: 4, play: showInHand },
  { name: "cohesion", ...stillLife, columns: 4, play: showShots(cohesionShots) },
  demoStrip,
] satisfies Scene[];
