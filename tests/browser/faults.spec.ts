// Each page carries on, with its state intact, whatever the browser and the user do to it.
import type { ToyPage } from "../../tools/toy-page.ts";
import { expect, test } from "./harness.ts";
import { expectScene, pictureOf, smallViewport } from "./pictures.ts";
import { fingers, mouse, type Pixel, type Pointer } from "./pointers.ts";
import { drawNothing, loseWebGlContext, makeWebGpuLosable } from "./stubs.ts";
import { type Subject, subjects } from "./toys.ts";

type Inspection = { hash: string; tick: number };

const inspect = (toy: ToyPage) => toy.call<Inspection>("inspect");
const sessionOf = (toy: ToyPage) => toy.page.context().newCDPSession(toy.page);

async function open(toy: ToyPage, { name }: Subject): Promise<Inspection> {
  await toy.open(`dist/${name}.html`, "test=1&paused=1&quality=low");
  return inspect(toy);
}

/** `interrupt` runs halfway along. */
async function drag(
  toy: ToyPage,
  subject: Subject,
  pointer: Pointer,
  interrupt?: (at: Pixel) => Promise<unknown>,
) {
  await toy.call("setTool", subject.tool);
  const [from, to] = [
    await toy.call<Pixel>("project", ...subject.stroke[0]),
    await toy.call<Pixel>("project", ...subject.stroke[1]),
  ];
  const halfway: Pixel = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  await pointer.down(from);
  await pointer.move(halfway);
  await interrupt?.(halfway);
  await pointer.move(to);
  await pointer.up(to);
}

async function playOn(toy: ToyPage, subject: Subject): Promise<void> {
  const before = subject.marks(await toy.state());
  await drag(toy, subject, mouse(await sessionOf(toy)));
  await toy.call("step", subject.midway);
  expect(subject.marks(await toy.state()), "a stroke leaves its mark").toBeGreaterThan(before);
}

/** The part of the stroke that follows `interrupt` must leave a mark of its own. */
async function playThrough(
  toy: ToyPage,
  subject: Subject,
  pointer: Pointer,
  interrupt: (at: Pixel) => Promise<unknown>,
): Promise<void> {
  let atHalfway = Number.NaN;
  await drag(toy, subject, pointer, async (at) => {
    await interrupt(at);
    atHalfway = subject.marks(await toy.state());
  });
  await toy.call("set", "paused", true);
  await toy.call("step", subject.midway);
  expect(subject.marks(await toy.state()), "the stroke carries on").toBeGreaterThan(atHalfway);
}

/** The same toy, with its stroke some way to the left. */
function movedAside(subject: Subject): Subject {
  const [from, to] = subject.stroke;
  const offset = 0.2 * Math.hypot(...from.map((value, axis) => value - (to[axis] ?? 0)));
  const move = ([x = 0, ...rest]: number[]) => [x - offset, ...rest];
  return { ...subject, stroke: [move(from), move(to)] };
}

async function loseContext(toy: ToyPage): Promise<void> {
  const lostCanvas = await toy.frame.waitForSelector("main > canvas");
  await toy.frame.evaluate(loseWebGlContext);
  await lostCanvas.waitForElementState("hidden");
}

async function expectToSurviveAnyWindow(toy: ToyPage): Promise<void> {
  const before = await inspect(toy);
  for (const [width, height, devicePixelRatio] of [
    [1, 1, 1],
    [7680, 4320, 1],
    [480, 480, 3],
    [480, 480, 1],
  ] as const) {
    await toy.page.setViewportSize({ width, height });
    // Chromium's emulation of a pixel ratio does not reach a frame that is already open.
    await toy.frame.evaluate((ratio) => void Object.assign(window, ratio), { devicePixelRatio });
    await expect.poll(() => toy.frame.evaluate(() => innerWidth)).toBe(width);
    await toy.call("frame");
    const canvasWidth = Math.min(width * Math.min(devicePixelRatio, 2), 4096);
    await expect(toy.frame.locator("main > canvas")).toHaveJSProperty("width", canvasWidth);
  }
  expect((await inspect(toy)).hash).toBe(before.hash);
}

async function expectToRun(toy: ToyPage): Promise<void> {
  const { tick } = await inspect(toy);
  await expect.poll(async () => (await inspect(toy)).tick, "it runs").toBeGreaterThan(tick);
}

async function startAfresh(toy: ToyPage, subject: Subject): Promise<void> {
  await toy.page.keyboard.press(subject.resetKey);
  await toy.call("step", subject.aftermath);
}

/** Runs in the page. A hidden tab gets no frames, and its next one is that much later. */
function makeTimeSkippable(): void {
  let skippedMs = 0;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((timeMs) => callback(timeMs + skippedMs));
  addEventListener("hide-tab", () => {
    skippedMs += 600_000;
  });
}

/** Runs in the page. */
async function ticksInFrameAfter(pause: "hide-tab" | "stall"): Promise<number> {
  const hooks = Reflect.get(window, "__toy");
  hooks.set("paused", false);
  await new Promise(requestAnimationFrame);
  const before = hooks.inspect().tick;
  dispatchEvent(new Event(pause));
  const untilMs = performance.now() + (pause === "stall" ? 1000 : 0);
  while (performance.now() < untilMs);
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  hooks.set("paused", true);
  return hooks.inspect().tick - before;
}

/** Runs in the page. Storage throws anyway, in the sandbox. */
function breakAudio(): void {
  window.AudioContext = new Proxy(AudioContext, {
    construct() {
      throw new Error("no audio");
    },
  });
}

for (const subject of subjects) {
  test(`${subject.name} carries on when its WebGPU device is lost in mid-drag`, async ({ toy, renderer }) => {
    test.skip(renderer !== "webgpu", "this needs a device to lose");
    await toy.page.addInitScript(drawNothing);
    await toy.page.addInitScript(makeWebGpuLosable);
    await open(toy, subject);
    await playOn(toy, subject);
    await playThrough(toy, movedAside(subject), mouse(await sessionOf(toy)), async () => {
      await toy.call("frame");
      const before = await inspect(toy);
      expect(await toy.state()).toMatchObject({ renderer: "webgpu" });
      await toy.frame.evaluate(() => dispatchEvent(new Event("lose-device")));
      await expect.poll(() => toy.state()).toMatchObject({ renderer: "webgl2" });
      await toy.call("frame");
      expect(await inspect(toy)).toEqual(before);
    });
    await startAfresh(toy, subject);
    await playOn(toy, subject);
  });

  test(`${subject.name} survives any window on WebGPU`, async ({ toy, renderer }) => {
    test.skip(renderer !== "webgpu", "WebGL2 has this in a longer test");
    await toy.page.addInitScript(drawNothing);
    await open(toy, subject);
    await expectToSurviveAnyWindow(toy);
    expect(await toy.state(), "it has not fallen back").toMatchObject({ renderer: "webgpu" });
  });

  test.describe(subject.name, () => {
    test.skip(({ renderer }) => renderer !== "webgl2", "these do not depend on the renderer");

    test("draws the same picture again after its context is lost in mid-play", async ({ toy }) => {
      await toy.page.setViewportSize(smallViewport);
      await open(toy, subject);
      await toy.call("set", "cinema", true).catch(() => "Falling Sand has none");
      await playOn(toy, subject);
      const [before, picture] = [await inspect(toy), await pictureOf(toy)];
      await loseContext(toy);
      expectScene(picture);
      expect((await pictureOf(toy)).differenceFrom(picture)).toBeLessThan(0.5);
      expect(await inspect(toy)).toEqual(before);
    });

    test("survives a hidden tab, a stall and any window, with no audio and no storage", async ({ toy }) => {
      for (const stub of [drawNothing, makeTimeSkippable, breakAudio]) await toy.page.addInitScript(stub);
      const atStart = await open(toy, subject);
      await expect(toy.frame.evaluate(() => localStorage.length)).rejects.toThrow("sandboxed");
      await playOn(toy, subject);

      await expectToSurviveAnyWindow(toy);

      for (const pause of ["stall", "hide-tab"] as const) {
        const ticks = await toy.frame.evaluate(ticksInFrameAfter, pause);
        expect(ticks, `it runs on after the ${pause}`).toBeGreaterThan(0);
        expect(ticks, "and does not race to catch up").toBeLessThan(30);
      }
      await toy.call("step", subject.aftermath);
      await subject.expectWhole(toy, atStart);
    });

    test("survives anything in mid-drag", async ({ toy }) => {
      await toy.page.addInitScript(drawNothing);
      const atStart = await open(toy, subject);
      // The frame has the keyboard once a mouse has pressed it.
      await playOn(toy, subject);
      await startAfresh(toy, subject);
      const session = await sessionOf(toy);
      const touch = async (type: "touchStart" | "touchCancel", [x, y]: Pixel, count: number) => {
        const touchPoints = Array.from({ length: count }, (_, id) => ({ id, x: x + 40 * id, y }));
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      };
      const { keyboard } = toy.page;
      const interruptions: Record<string, (at: Pixel) => Promise<unknown>> = {
        "a cancelled touch": (at) => touch("touchCancel", at, 0).then(() => touch("touchStart", at, 1)),
        "a second and a third finger": (at) =>
          touch("touchStart", at, 2).then(() => touch("touchStart", at, 3)),
        "another tool": () => keyboard.press(subject.otherToolKey),
        "a reset": () => keyboard.press(subject.resetKey),
      };
      for (const [name, interrupt] of Object.entries(interruptions)) {
        await test.step(name, async () => {
          await drag(toy, subject, fingers(session), interrupt);
          await toy.call("step", subject.aftermath);
          await subject.expectWhole(toy, atStart);
          await startAfresh(toy, subject);
          await playOn(toy, subject);
          await startAfresh(toy, subject);
        });
      }

      const finger = fingers(session);
      await test.step("a lost context", async () => {
        await playThrough(toy, subject, finger, () => loseContext(toy).then(() => toy.call("frame")));
        await toy.call("step", subject.aftermath);
        await subject.expectWhole(toy, atStart);
        await startAfresh(toy, subject);
      });
      await test.step("a pause", async () => {
        await toy.call("set", "paused", false);
        await playThrough(toy, subject, finger, async ([x, y]) => {
          await expectToRun(toy);
          await keyboard.press("Space");
          await expect.poll(() => toy.state()).toMatchObject({ paused: true });
          const { tick } = await inspect(toy);
          await finger.move([x + 1, y]);
          await toy.call("frame");
          expect(await inspect(toy)).toMatchObject({ tick });
          await keyboard.press("Space");
          await expectToRun(toy);
        });
        await toy.call("step", subject.aftermath);
        await subject.expectWhole(toy, atStart);
      });
    });

    test("draws nothing while nothing moves", async ({ toy }) => {
      await toy.page.addInitScript(drawNothing);
      await open(toy, subject);
      if (subject.name === "falling-sand") await toy.call("clear");
      await toy.call("step", 5);
      await toy.call("set", "paused", false);
      await toy.call("frame");
      const passes = await toy.frame.evaluate(async () => {
        const waitFrames = async (count: number) => {
          for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
        };
        let count = 0;
        await waitFrames(5);
        WebGL2RenderingContext.prototype.viewport = () => count++;
        await waitFrames(30);
        const idle = count;
        await Reflect.get(window, "__toy").frame();
        return { idle, whenAsked: count };
      });
      expect(passes.idle).toBe(0);
      expect(passes.whenAsked).toBeGreaterThan(0);
    });
  });
}
