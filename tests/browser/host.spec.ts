import { expect, test, testCard } from "./harness.ts";

test.skip(({ renderer }) => renderer !== "webgl2", "input and the interface do not depend on the renderer");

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
  await expect(toy.frame.getByRole("button")).toHaveCount(1);

  await toy.page.keyboard.press("c");
  await expect(toy.frame.locator("h1")).toBeHidden();
  await expect(toy.frame.locator("canvas")).toHaveCSS("cursor", "none");
  await toy.page.keyboard.press("Escape");
  await expect(toy.frame.locator("h1")).toBeVisible();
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
