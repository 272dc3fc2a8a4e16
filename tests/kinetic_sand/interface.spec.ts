import type { ToyPage } from "../../tools/toy-page.ts";
import { expectAxeFindsNothing, openForAxe, settingOf, tabPast } from "../browser/controls.ts";
import { layoutFaults, outlineOf, type Point, windowSizes } from "../browser/geometry.ts";
import { expect, test } from "../browser/harness.ts";
import { drawNothing, loafTopCm, openPaused, sandPage, smallViewport } from "./sand-page.ts";

test.use({ viewport: smallViewport, contextOptions: { reducedMotion: "reduce" } });

const hints = {
  Knife: "Drag to slice. Slow is clean, fast is crumbly.",
  Hand: "Tap to poke, hold to squish, drag to lift a chunk.",
  Mold: "Tap to turn out a shape. Hold to press one in.",
  Rake: "Drag to draw grooves. Try a spiral.",
  Roller: "Drag to roll it smooth again.",
};

test.beforeEach(({ page }) => page.addInitScript(drawNothing));

const loafOutline = (toy: ToyPage) => outlineOf(toy, 11, loafTopCm, 4.5);
const trayOutline = (toy: ToyPage) => outlineOf(toy, 20, 4, 15);

test.describe("the interface", () => {
  test.skip(({ renderer }) => renderer !== "webgl2", "it does not depend on the renderer");

  test("nothing covers the tray, overlaps or is cut off, at any size and with any panel open", async ({
    toy,
  }) => {
    await openPaused(toy);
    await toy.call("set", "muted", true);
    for (const size of windowSizes) {
      await toy.page.setViewportSize(size);
      await expect(toy.frame.locator("canvas")).toHaveAttribute("width", `${size.width}`);
      for (const panel of ["", "Sand tray", "Sand tray", "How it works", "How it works"]) {
        if (panel) await toy.frame.getByRole("button", { name: panel }).click();
        for (const tool of ["hand", "mold"]) {
          await toy.call("setTool", tool);
          const where = `${size.width}×${size.height} with ${tool}, after pressing "${panel}"`;
          expect.soft(await layoutFaults(toy, await trayOutline(toy)), where).toEqual([]);

          // The longest toast may stand over the tray's far corner, but never over the loaf.
          const toasts = toy.frame.locator(".toasts");
          await toasts.evaluate((node) => {
            node.innerHTML = '<p class="toast"><svg class="icon"></svg>Total crumble.</p>';
          });
          expect.soft(await layoutFaults(toy, await loafOutline(toy)), where).toEqual([]);
          await toasts.evaluate((node) => node.replaceChildren());
        }
      }
      const across = (await trayOutline(toy)).map(([x]) => x);
      expect(Math.max(...across) - Math.min(...across), "the tray is large").toBeGreaterThan(
        0.42 * size.width,
      );
    }
  });

  test("a phone's browser shows the captions and the readouts, clear of the tray", async ({ toy }) => {
    await openPaused(toy);
    for (const size of [
      { width: 390, height: 664 },
      { width: 375, height: 553 },
      { width: 360, height: 640 },
      { width: 844, height: 390 },
    ]) {
      await toy.page.setViewportSize(size);
      await expect(toy.frame.locator("canvas")).toHaveAttribute("width", `${size.width}`);
      await expect(toy.frame.getByText("It never sticks to you.")).toBeVisible();
      await expect(toy.frame.getByText("clumps falling", { exact: true })).toBeVisible();
      expect(await layoutFaults(toy, await trayOutline(toy)), `${size.width}×${size.height}`).toEqual([]);
    }
  });

  test("in a small square frame the tray is still large, and nothing covers it", async ({ toy }) => {
    await toy.page.setViewportSize({ width: 480, height: 480 });
    await openPaused(toy);
    const outline = await trayOutline(toy);
    expect(await layoutFaults(toy, outline)).toEqual([]);
    const across = outline.map(([x]) => x);
    expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(0.42 * 480);
  });

  test("cinema frames the tray as the demo does, and a tap brings the interface back", async ({ toy }) => {
    await toy.page.setViewportSize({ width: 480, height: 480 });
    await toy.open(sandPage, "test=1&demo=1&t=0&quality=low");
    const inDemo = await loafOutline(toy);
    await openPaused(toy);
    const withInterface = await loafOutline(toy);
    expect(withInterface).not.toEqual(inDemo);

    await toy.call("set", "cinema", true);
    await expect(toy.frame.getByRole("button")).toHaveCount(0);
    expect(await loafOutline(toy)).toEqual(inDemo);
    await toy.page.mouse.click(5, 5);
    await expect(toy.frame.locator("h1")).toBeVisible();
    expect(await loafOutline(toy)).toEqual(withInterface);
  });

  test("the words are right, and the card follows the mouse and the keys", async ({ toy }) => {
    await toy.page.setViewportSize({ width: 900, height: 720 });
    await openPaused(toy);
    const { frame, page } = toy;
    const button = (name: string) => frame.getByRole("button", { name, exact: true });
    await expect(frame.getByRole("banner")).toHaveText(
      /^Pokeable · Specimen 007\s*Kinetic Sand\. Slice it\. Squish it\. It never sticks to you\./,
    );
    await expect(frame.getByRole("term")).toHaveText([
      "slices",
      "cleanest cut",
      "sand disturbed",
      "clumps falling",
    ]);

    for (const [index, [tool, hint]] of Object.entries(hints).entries()) {
      await button(tool).click();
      expect(await toy.state()).toMatchObject({ tool: tool.toLowerCase() });
      await expect(frame.getByText(hint)).toBeVisible();
      await expect(button("Castle")).toBeVisible({ visible: tool === "Mold" });
      await expect(button(tool)).toHaveAttribute("aria-keyshortcuts", `${index + 1}`);
    }
    await page.keyboard.press("3");
    await button("Castle").click();
    expect(await settingOf(toy, "mold")).toBe("castle");
    await page.keyboard.press("f");
    await expect(frame.getByRole("button", { pressed: true })).toHaveText([/Mold/, "Star"]);

    await frame.getByRole("slider", { name: "Slump speed" }).fill("3");
    await expect(frame.getByText("3.00×")).toBeVisible();
    await page.keyboard.press("r");
    await expect(frame.getByRole("slider", { name: "Slump speed" })).toHaveValue("1");

    await toy.call("slice", [
      [8, -7],
      [8, 7],
    ]);
    await expect(frame.getByRole("definition")).toContainText(["1", "100%"]);
    await button("How it works").click();
    await expect(frame.getByRole("listitem")).toHaveCount(5);
  });

  test("Tab reaches every control in order, and each works from the keyboard", async ({ toy }) => {
    await toy.page.setViewportSize({ width: 900, height: 720 });
    await openPaused(toy);
    const { page } = toy;
    const press = (name: string, key: string) => tabPast(toy, name, key);
    await page.keyboard.press("Tab");
    await press("Sound on. Mute", "Enter");
    for (const name of ["Sand tray", "Knife", "Hand", "Mold"]) await press(name, "");
    await press("Rake", "Space");
    await press("Roller", "");
    await press("Cohesion", "End");
    await press("Slump speed", "ArrowRight");
    await press("Sound", "Home");
    for (const name of ["New block", "Smooth tray"]) await press(name, "");
    await press("Slow motion", "Space");
    await press("Show layers", "Enter");
    await press("Cinema", "");
    expect(await toy.state(), "Space pressed buttons, and left the pause alone").toMatchObject({
      tool: "rake",
      paused: true,
    });
    await press("Resume", "Space");
    await press("How it works", "");

    const wanted = {
      muted: true,
      cohesion: 1,
      slumpSpeed: 1.05,
      sound: 0,
      slowMotion: true,
      showLayers: false,
      paused: false,
    };
    for (const [name, value] of Object.entries(wanted)) expect(await settingOf(toy, name), name).toBe(value);
  });

  test("axe finds nothing, in any layout", async ({ page }) => {
    await openForAxe(page, sandPage);
    await page.keyboard.press("3");
    for (const [width, height, panel] of [
      [1080, 1080, "How it works"],
      [390, 844, "How it works"],
      [844, 390, "Sand tray"],
    ] as const) {
      await page.setViewportSize({ width, height });
      await expect(page.locator("canvas")).toHaveAttribute("width", `${width}`);
      await page.getByRole("button", { name: panel }).click();
      await expectAxeFindsNothing(page);
      await page.keyboard.press("m");
    }
  });
});

test("play and the quality scaler create no shader, pipeline or buffer", async ({ toy, renderer }) => {
  type Counted = { created: Record<string, number> };
  await toy.page.addInitScript(() => {
    const created: Counted["created"] = {};
    Object.assign(window, { created });
    for (const { prototype } of [WebGL2RenderingContext, GPUDevice]) {
      const makers = /^(create(Shader.*|Program|.*Pipeline.*|Buffer)|bufferData|linkProgram)$/;
      for (const name of Object.getOwnPropertyNames(prototype).filter((each) => makers.test(each))) {
        const make = Reflect.get(prototype, name);
        Reflect.set(prototype, name, function (this: unknown, ...args: unknown[]) {
          created[name] = (created[name] ?? 0) + 1;
          return make.apply(this, args);
        });
      }
    }
    // Every frame seems to take 80 ms longer than it did, which is a heavy load on any machine.
    const request = requestAnimationFrame;
    const lateByMs = new Map<number, number>();
    window.requestAnimationFrame = (callback) =>
      request((timeMs) => {
        if (!lateByMs.has(timeMs)) lateByMs.set(timeMs, 80 * lateByMs.size);
        callback(timeMs + (lateByMs.get(timeMs) ?? 0));
      });
  });
  const created = () => toy.frame.evaluate(() => (window as unknown as Counted).created);
  await toy.page.setViewportSize({ width: 96, height: 96 });
  await toy.open(sandPage, "test=1");
  const atStart = await created();
  expect(atStart[renderer === "webgpu" ? "createRenderPipelineAsync" : "createProgram"]).toBeGreaterThan(0);
  expect(await toy.call("quality")).toMatchObject({ resolution: 1 });

  await toy.call("set", "cinema", true);
  await toy.call("set", "slowMotion", true);
  await toy.call(
    "slice",
    [
      [13, 2],
      [-13, 2],
    ],
    "fast",
  );
  await expect
    .poll(async () => (await toy.call<{ resolution: number }>("quality")).resolution, { timeout: 120_000 })
    .toBeLessThan(1);

  await toy.call("set", "paused", true);
  const [x, y] = await toy.call<Point>("project", -5, loafTopCm, -1);
  for (const tool of Object.keys(hints)) {
    await toy.call("setTool", tool);
    await toy.call("pointerDown", x, y);
    await toy.call("pointerMove", x + 12, y);
    await toy.call("step", 0.6);
    await toy.call("frame");
    await toy.call("pointerUp");
  }
  await toy.call("newBlock");
  await toy.call("frame");
  expect(await created()).toEqual(atStart);
});
