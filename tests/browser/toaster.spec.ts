// The toaster alone, on a clock that the test turns.
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Toaster } from "../../src/hosts/web/interface/toaster.ts";
import { projectRoot } from "../../tools/toy-page.ts";
import { expect, test } from "./harness.ts";

test.skip(({ renderer }) => renderer !== "webgl2", "it does not depend on the renderer");

/** Runs in the page. What is showing at each whole second, as "class: text". */
function watchToaster(): string[] {
  type Bundled = { bundled: { Toaster: typeof Toaster } };
  const toaster = new (window as unknown as Bundled).bundled.Toaster();
  toaster.update(0, [
    { text: "Hello.", isBadge: false },
    { text: "Well done.", isBadge: true },
  ]);
  const seen: string[] = [];
  for (let timeMs = 50; timeMs <= 9000; timeMs += 50) {
    toaster.update(timeMs, []);
    const showing = toaster.node.firstElementChild;
    if (timeMs % 1000 === 0) seen.push(showing ? `${showing.classList[0]}: ${showing.textContent}` : "");
  }
  return seen;
}

test("a badge waits its turn, is not a toast, and stays for longer", async ({ page }) => {
  const { outputFiles } = buildSync({
    entryPoints: [join(projectRoot, "src/hosts/web/interface/toaster.ts")],
    bundle: true,
    write: false,
    globalName: "bundled",
  });
  await page.addScriptTag({ content: outputFiles[0]?.text ?? "" });
  expect(await page.evaluate(watchToaster)).toEqual([
    "toast: Hello.",
    ...Array(7).fill("badge: Well done."),
    "",
  ]);
});
