import { expect, test } from "../../browser/harness.ts";
import { expectScene, pictureOf, smallViewport, stillAt } from "../../browser/pictures.ts";
import { stateOf, worldPage } from "./world-page.ts";

test.use({ viewport: smallViewport });

test("the demo has no interface, t= freezes it, and the same time gives the same picture", async ({
  toy,
}) => {
  await toy.open(worldPage, "test=1&demo=1&t=15&quality=low");
  expect(await toy.frame.locator("body").innerText()).toBe("");
  const frozen = await pictureOf(toy);
  expectScene(frozen);
  expect((await stateOf(toy)).tick).toBe(180);
  expect((await stillAt(toy, 0)).differenceFrom(frozen)).toBeGreaterThan(1);
  expect((await stillAt(toy, 3)).differenceFrom(frozen)).toBe(0);
});
