import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { builtProgram } from "../../tools/desktop-window.ts";
import { inBrowser, Picture } from "../browser/harness.ts";
import { expectScene } from "../browser/pictures.ts";
import { expect, snowScript, test } from "./harness.ts";

for (const [name, seconds] of [
  ["kinetic-sand", 1.7],
  ["tearable-jelly", 2.2],
  ["falling-sand", 5],
] as const) {
  test(`render gives the page's frame of ${name}`, async ({ shell }) => {
    // The program draws through Mesa, so the page is given another driver.
    const page = await inBrowser("webgl2", { width: 200, height: 160 }, async (toy) => {
      await toy.open(`dist/${name}.html`, `demo=1&t=${seconds}`);
      return new Picture(await toy.screenshot());
    });
    shell.output(`pokeable render ${name} --time ${seconds} --size 200x160 -o still.png`);
    const still = new Picture(readFileSync(shell.path("still.png")));
    expectScene(still);
    expect(still.differenceFrom(page)).toBeLessThan(3);
  });
}

test("the lens keeps the knife's outline smooth against the blurred paper", ({ shell }) => {
  // A square picture would end below the handle.
  const [width, height] = [480, 680];
  shell.output(`pokeable render kinetic-sand --time 0.7 --size ${width}x${height} -o knife.png`);
  const picture = new Picture(readFileSync(shell.path("knife.png")));
  // Where the handle ends on each of the top rows, to a fraction of a pixel.
  const ends = Array.from({ length: width / 10 }, (_, y) => {
    const row = Array.from(
      { length: width },
      (_, x) => picture.colourAt((x + 0.5) / width, (y + 0.5) / height)[1] ?? NaN,
    );
    const last = row.findLastIndex((green) => green < 140);
    expect(last).toBeGreaterThan(0);
    const [wood = NaN, paper = NaN] = [row[last - 1], row[last + 3]];
    return row.slice(last, last + 3).reduce((end, green) => end + (paper - green) / (paper - wood), last);
  });
  const kinks = ends.slice(2).map((end, y) => Math.abs(end - 2 * (ends[y + 1] ?? NaN) + (ends[y] ?? NaN)));
  expect(kinks.reduce((sum, kink) => sum + kink) / kinks.length).toBeLessThan(0.16);
});

test("render writes one loop as numbered frames, each the same as its still", ({ shell }) => {
  shell.output("pokeable render falling-sand --fps 0.5 --size 96x64 -o out/frames");
  shell.output("pokeable render falling-sand --time 16 --size 96x64 -o wrapped.png");
  expect(readdirSync(shell.path("out/frames"))).toEqual([0, 1, 2, 3, 4, 5].map((frame) => `000${frame}.png`));
  const still = readFileSync(shell.path("wrapped.png"));
  expect(readFileSync(shell.path("out/frames/0002.png"))).toEqual(still);
  expect(readFileSync(shell.path("out/frames/0003.png"))).not.toEqual(still);
});

test("simulate gives the page's state, and worlds pass both ways", async ({ shell, toy }) => {
  const pageState = async () => {
    const { width, height, tick, hash, counts, creatures } = await toy.state();
    return { width, height, tick, hash, counts, creatures };
  };
  await toy.page.setViewportSize({ width: 200, height: 200 });
  await toy.open("dist/falling-sand.html", "test=1&paused=1&quality=low");
  await toy.call("newWorld", 300, 200);
  await toy.call("generate", 7);
  await toy.call("step", 200);
  const generated = shell.output("pokeable simulate --generate 7 --size 300x200 --ticks 200 --threads 1");
  expect(JSON.parse(generated)).toEqual(await pageState());

  await toy.call("loadPlugin", snowScript());
  await toy.call("fill", "Snow", 100, 10, 60, 10);
  await toy.call("set", "gravity", 0.5);
  const saved = await toy.frame.evaluate("Array.from(__toy.save())");
  writeFileSync(shell.path("page.sand"), Buffer.from(saved as number[]));
  await toy.call("step", 150);
  const ranOn = shell.output("pokeable simulate page.sand --ticks 150 --threads 3 -o page.sand");
  expect(JSON.parse(ranOn)).toEqual(await pageState());

  await toy.call("clear");
  await toy.frame.evaluate(`__toy.load(new Uint8Array([${readFileSync(shell.path("page.sand")).join()}]))`);
  expect(await pageState()).toEqual(JSON.parse(ranOn));
});

test("simulate needs no driver, draws a pixel a cell, and takes a picture as a world", ({ shell }) => {
  const noDriver = "__EGL_VENDOR_LIBRARY_FILENAMES=/dev/null";
  const { counts } = JSON.parse(
    shell.output(`${noDriver} pokeable simulate --generate 1 --size 120x80 --png a.png`),
  );
  expect(PNG.sync.read(readFileSync(shell.path("a.png")))).toMatchObject({ width: 120, height: 80 });
  const again = JSON.parse(shell.output("pokeable simulate a.png --size 120x80"));
  expect(again.counts.Water).toBeGreaterThan(0.8 * counts.Water);
  expect(shell.run(`${noDriver} pokeable render falling-sand -o b.png`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^pokeable: EGL has no driver.*\n$/),
  });
});

test("a plugin's printing and its failure stay out of simulate's JSON", ({ shell }) => {
  writeFileSync(shell.path("snow.rhai"), snowScript('print("falling"); throw "melted";'));
  const white = new PNG({ width: 4, height: 4 });
  white.data.fill(Buffer.from([236, 242, 255, 255]));
  writeFileSync(shell.path("white.png"), PNG.sync.write(white));
  const { status, stdout, stderr } = shell.run(
    "pokeable simulate white.png --size 4x4 --plugin snow.rhai --ticks 3",
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout).counts.Snow).toBe(16);
  expect(stderr).toMatch(/^falling\npokeable: Snow has stopped. snow.rhai:2:\d+: .*melted.*\n$/);
});

test("script runs the top level within its limit, and checks a plugin", ({ shell }) => {
  const sum = 'let sum = 0;\nfor n in 0..100000 { sum += n; }\nprint(sum); print(material_id("Empty"));';
  writeFileSync(shell.path("sum.rhai"), `\ufeff${sum}`, "utf16le");
  expect(shell.output("pokeable script sum.rhai --max-operations 1000000")).toBe("4999950000\n0\n");
  expect(shell.run("pokeable script sum.rhai")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^pokeable: sum.rhai:2:\d+: .*operations/),
  });
  writeFileSync(shell.path("typo.rhai"), snowScript("powdr(x, y);"));
  expect(shell.run("pokeable script typo.rhai")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^pokeable: warning: .*typo.rhai:2:19: .*powdr/),
  });
  writeFileSync(shell.path("snow.rhai"), snowScript());
  expect(shell.output("pokeable script snow.rhai")).toBe("");
});

test("each mistake gives one clear line, and its status", ({ shell }) => {
  shell.output("pokeable simulate --generate 1 -o good.sand; head -c 100 good.sand >short.sand");
  shell.output("echo 'let x = ;' >bad.rhai; echo 'fn info() { 1 }' >plain.rhai; truncate -s 65M huge.sand");
  const mistakes: [line: string, status: number, words: RegExp][] = [
    ["pokeable", 1, /no display.*DISPLAY/],
    ["WAYLAND_DISPLAY=$PWD/none pokeable tearable-jelly", 1, /no display/],
    ["pokeable falling-sand gone.sand", 1, /gone.sand: .*No such file/],
    ["pokeable short.sand", 1, /short.sand: .*truncated/],
    ["pokeable falling-sand --plugins gone", 1, /gone: .*No such file/],
    ["pokeable simulate gone.sand", 1, /gone.sand: .*No such file/],
    ["pokeable simulate $'two\\nlines.sand'", 1, /two lines.sand/],
    ["pokeable simulate .", 1, /Is a directory/],
    ["pokeable simulate huge.sand", 1, /huge.sand: .*64 MiB/],
    ["pokeable simulate --plugin bad.rhai", 1, /bad.rhai:1:9: /],
    ["pokeable simulate --ticks 4000000000 -o gone/out.sand", 1, /gone\/out.sand: cannot be written/],
    ["pokeable simulate --png .", 1, /cannot be written: Is a directory/],
    ["pokeable simulate >/dev/full", 1, /output cannot be written/],
    ["pokeable render falling-sand -o good.sand/a.png", 1, /a.png: cannot be written: Not a directory/],
    ["pokeable script gone.rhai", 1, /gone.rhai: .*No such file/],
    ["pokeable script bad.rhai", 1, /bad.rhai:1:9: /],
    ["pokeable script plain.rhai", 1, /plain.rhai: .*info/],
    ["pokeable --loud", 2, /--loud/],
    ["pokeable custard", 2, /"custard".*kinetic-sand, tearable-jelly, falling-sand/],
    ["pokeable kinetic-sand good.sand", 2, /good.sand: kinetic-sand opens no files/],
    ["pokeable render falling-sand", 2, /--output/],
    ["pokeable render custard -o a.png", 2, /"custard"/],
    ["pokeable render falling-sand --time 1 --fps 2 -o a.png", 2, /--time.*--fps|--fps.*--time/],
    ["pokeable render falling-sand --time nan -o a.png", 2, /--time .*"nan"/],
    ["pokeable render falling-sand --size 9999x1 -o a.png", 2, /--size .*4096/],
    ["pokeable simulate --ticks -1", 2, /--ticks/],
    ["pokeable simulate --ticks 1.5", 2, /--ticks .*whole number/],
    ["pokeable simulate --size 4096x4096", 2, /--size: .*576/],
    ["pokeable simulate good.sand --size 9x9", 2, /--size/],
    ["pokeable simulate good.sand --generate 1", 2, /--generate/],
    ["pokeable simulate good.sand short.sand", 2, /short.sand/],
    ["pokeable --paused simulate", 2, /--paused/],
    ["pokeable script", 2, /FILE/],
  ];
  for (const [line, status, words] of mistakes) {
    const outcome = shell.run(line);
    expect
      .soft(outcome, line)
      .toEqual({ status, stdout: "", stderr: expect.stringMatching(/^pokeable: .+\n$/) });
    expect.soft(outcome.stderr, line).toMatch(words);
  }
});

test("--help has examples for every command, and --version a number", ({ shell }) => {
  for (const command of ["", "render", "simulate", "script"]) {
    expect(shell.output(`pokeable ${command} --help`)).toContain(`Examples:\n  pokeable ${command}`);
  }
  expect(shell.output("pokeable --version")).toMatch(/^pokeable \d+\.\d+\.\d+\n$/);
});

test("a write that runs out of room leaves the old world whole", ({ shell }) => {
  shell.output("pokeable simulate --generate 1 -o world.sand");
  const before = readFileSync(shell.path("world.sand"));
  expect(shell.run("ulimit -f 1; pokeable simulate world.sand --ticks 5 -o world.sand")).toMatchObject({
    status: 1,
    stderr: "pokeable: world.sand: cannot be written: File too large\n",
  });
  expect(readFileSync(shell.path("world.sand"))).toEqual(before);
  expect(readdirSync(shell.folder)).toEqual(["world.sand"]);
});

test("on a terminal it shows progress, and Ctrl-C stops it with nothing written", async ({ shell }) => {
  shell.output("pokeable simulate --generate 1 -o world.sand");
  const before = readFileSync(shell.path("world.sand"));
  const line = `exec '${builtProgram}' simulate world.sand --ticks 4000000000 -o world.sand`;
  const terminal = spawn("script", ["--quiet", "--return", "--command", line, "/dev/null"], shell.options);
  let screen = "";
  terminal.stdout.on("data", (text) => {
    screen += text;
  });
  const closed = once(terminal, "close");
  try {
    await expect.poll(() => screen).toMatch(/\[ +\] +0% +\d+ of 4000000000 ticks/);
  } finally {
    terminal.stdin.write("\x03");
  }
  expect((await closed)[0]).toBe(130);
  expect(screen).toMatch(/pokeable: stopped after \d+ of 4000000000 ticks; nothing was written/);
  expect(readFileSync(shell.path("world.sand"))).toEqual(before);
  expect(readdirSync(shell.folder)).toEqual(["world.sand"]);
});
