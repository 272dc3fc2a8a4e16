import { expect, test, testCard } from "./harness.ts";

test.skip(({ renderer }) => renderer !== "webgl2", "input and the interface do not depend on the renderer");

// A lower window would hide the readouts.
test.use({ viewport: { width: 480, height: 540 } });

test("a drag reaches the toy whole, even across a button", async ({ toy }) => {
  await toy.open(testCard);
  const box = await toy.frame.getByRole("button", { name: "New card" }).boundingBox();
  const [x, y] = [Math.round(box?.x ?? 0) + 10, Math.round(box?.y ?? 0) + 10];
  const { mouse } = toy.page;
  await mouse.move(200, 240);
  await mouse.down({ button: "right" });
  await mouse.move(x, y);
  await mouse.up({ button: "right" });
  await mouse.move(210, 250);
  await mouse.wheel(0, 120);
  await expect
    .poll(async () => (await toy.state()).input)
    .toEqual([
      ["down", 200, 240, "secondary"],
      ["move", x, y, "secondary"],
      ["up", x, y, "secondary"],
      ["wheel", 210, 250, 120],
    ]);
  await mouse.dblclick(220, 260);
  expect((await toy.state()).input).toContainEqual(["double click", 220, 260, null]);
});

test("keys and buttons work the controls, and the interface follows", async ({ toy }) => {
  await toy.open(testCard);
  await toy.frame.getByRole("button", { name: "New card" }).click();
  for (const key of ["2", "Space", "Control+c"]) await toy.page.keyboard.press(key);
  await expect(toy.frame.getByText("Brush it.")).toBeVisible();
  await expect(toy.frame.getByText("PAUSED")).toBeVisible();
  await expect(toy.frame.getByRole("definition")).toHaveText(["1", "40%"]);
  await expect(toy.frame.getByRole("button", { name: "Reset" })).toHaveCount(0);

  await toy.page.keyboard.press("c");
  await expect(toy.frame.locator("h1")).toBeHidden();
  await expect(toy.frame.locator("canvas")).toHaveCSS("cursor", "none");
  await toy.page.keyboard.press("Escape");
  await expect(toy.frame.locator("h1")).toBeVisible();
});

test("a shortcut is left alone with Ctrl, Cmd or Alt, and Space does not press a clicked button", async ({
  toy,
}) => {
  await toy.open(testCard);
  await toy.frame.getByRole("button", { name: "New card" }).click();
  const wasLeftAlone = (modifier: string) =>
    dispatchEvent(new KeyboardEvent("keydown", { key: "n", cancelable: true, [modifier]: true }));
  for (const modifier of ["ctrlKey", "metaKey", "altKey"]) {
    expect(await toy.frame.evaluate(wasLeftAlone, modifier), modifier).toBe(true);
  }
  expect(await toy.frame.evaluate(wasLeftAlone, "shiftKey")).toBe(false);
  await toy.page.keyboard.press("Space");
  expect(await toy.state()).toMatchObject({ cards: 2, paused: true });
});

test("a hover ends on the card, and a drag is cancelled when the window loses the focus", async ({ toy }) => {
  await toy.open(testCard);
  const { mouse } = toy.page;
  await mouse.move(200, 200);
  await expect.poll(() => toy.state()).toMatchObject({ hovering: true });
  await toy.frame.getByRole("button", { name: "New card" }).hover();
  await expect.poll(() => toy.state()).toMatchObject({ hovering: false });

  await mouse.move(200, 200);
  await mouse.down();
  await toy.frame.evaluate(() => dispatchEvent(new Event("blur")));
  await mouse.move(220, 200);
  await mouse.up();
  expect((await toy.state()).input).toEqual([
    ["down", 200, 200, "primary"],
    ["cancel", 200, 200, "primary"],
  ]);
});

test("a pen and two fingers reach the toy, and so does a cancelled touch", async ({ toy }) => {
  await toy.open(testCard);
  const session = await toy.page.context().newCDPSession(toy.page);
  for (const type of ["mousePressed", "mouseReleased"] as const) {
    const pen = { x: 150, y: 180, button: "left", clickCount: 1, pointerType: "pen" } as const;
    await session.send("Input.dispatchMouseEvent", { type, ...pen });
  }
  const touchPoints = [100, 300].map((x, id) => ({ x, y: 200, id }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await session.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await expect
    .poll(async () => (await toy.state<{ input: string[][] }>()).input.map(([phase]) => phase))
    .toEqual(["down", "up", "down", "down", "cancel", "cancel"]);
});

test("a swipe opens the bottom sheet, and another folds it", async ({ toy }) => {
  await toy.open(testCard);
  const session = await toy.page.context().newCDPSession(toy.page);
  const handle = toy.frame.getByRole("button", { name: "Controls" });
  for (const travel of [-60, 60]) {
    const y = ((await handle.boundingBox())?.y ?? 0) + 20;
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 240, y }] });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: 240, y: y + travel }],
    });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(handle).toHaveAttribute("aria-expanded", String(travel < 0));
  }
});

test("toasts show one at a time, as plain text, and go away", async ({ toy }) => {
  await toy.open(testCard);
  await toy.frame.locator("[aria-live]").evaluate((region) => {
    const seen: unknown[] = [];
    new MutationObserver(() => seen.push(region.textContent)).observe(region, { childList: true });
    Object.assign(window, { seen });
  });
  const texts = ["<b>First.</b>", "Second."];
  for (const text of texts) await toy.call("announce", text);
  await expect.poll(() => toy.frame.evaluate(() => Reflect.get(window, "seen"))).toEqual([...texts, ""]);
  expect(await toy.call("toasts")).toEqual(texts);
  expect(await toy.call("sounds")).toEqual({ beep: 0, toast: 2 });
});

test("a docked card follows a list that changes, and shows its names as plain text", async ({ toy }) => {
  await toy.open("build/test-pages/test-dock.html");
  await toy.call("setTool", "softBrush");
  const name = "<b>Goo</b>";
  await toy.call("addTool", name);
  await expect(toy.frame.getByRole("button", { pressed: true })).toHaveAccessibleName("Soft brush");
  await toy.frame.getByRole("button", { name }).click();
  expect(await toy.state()).toMatchObject({ tool: name });
});

test("reduced motion takes the transitions away", async ({ toy }) => {
  await toy.open(testCard);
  const chip = toy.frame.getByRole("button", { name: "New card" });
  await expect(chip).toHaveCSS("transition-duration", /^0\.1/);
  await toy.page.emulateMedia({ reducedMotion: "reduce" });
  await expect(chip).toHaveCSS("transition-duration", /^0s/);
});

test("hooks carry values both ways, and throw on bad ones", async ({ toy }) => {
  await toy.open(testCard);
  const values = [[1.5, -2], { x: 3, name: "é" }, true, null];
  expect(await toy.call("echo", ...values)).toEqual({ arguments: values, byteCount: 0 });
  expect(await toy.call("echo", new Uint8Array(5))).toMatchObject({ byteCount: 5 });
  await expect(toy.call("set", "wetness", 1)).rejects.toThrow("wetness");
  await expect(toy.call("echo", [Number.NaN])).rejects.toThrow("NaN");
  await expect(toy.call("pointerDown", 1, Number.NaN)).rejects.toThrow("NaN");

  await toy.call("pointerDown", 10, 20);
  await toy.call("pointerMove", 30, 40);
  await toy.call("pointerUp");
  expect((await toy.state()).input).toEqual([
    ["down", 10, 20, "primary"],
    ["move", 30, 40, "primary"],
    ["up", 30, 40, "primary"],
  ]);
});

test("the demo shows no interface, and there is no hook without test=1", async ({ toy }) => {
  await toy.open(testCard, "demo=1");
  expect(await toy.frame.locator("body").innerText()).toBe("");
  expect(await toy.frame.evaluate(() => "__toy" in window)).toBe(false);
});
