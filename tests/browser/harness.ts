// The `toy` fixture: a page in the sandboxed iframe, which fails its test on any error or request.
import { test as base, chromium, expect, type ViewportSize } from "@playwright/test";
import { PNG } from "pngjs";
import { type Graphics, launchOptions } from "../../tools/chromium.ts";
import { ToyPage } from "../../tools/toy-page.ts";

export { expect };
export const testCard = "build/test-pages/test-card.html";

export const test = base.extend<{ toy: ToyPage; renderer: string }>({
  toy: async ({ page }, use) => {
    const toy = new ToyPage(page);
    await use(toy);
    expect(toy.problems).toEqual([]);
  },
  renderer: async ({ browserName: _ }, use, testInfo) => use(testInfo.project.name),
});

/** Runs `action` in a browser of its own, under the same checks. */
export async function inBrowser<Result>(
  graphics: Graphics,
  viewport: ViewportSize,
  action: (toy: ToyPage) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch(launchOptions(graphics));
  try {
    const toy = new ToyPage(await browser.newPage({ viewport }));
    const result = await action(toy);
    expect(toy.problems).toEqual([]);
    return result;
  } finally {
    await browser.close();
  }
}

export class Picture {
  private readonly png: PNG;

  constructor(bytes: Buffer) {
    this.png = PNG.sync.read(bytes);
  }

  /** Red, green and blue at a place given in shares of the width and the height. */
  colourAt(across: number, down: number): number[] {
    const { width, height, data } = this.png;
    const start = (Math.floor(down * height) * width + Math.floor(across * width)) * 4;
    return [...data.subarray(start, start + 3)];
  }

  /** The mean absolute difference of the colour channels, from 0 to 255. */
  differenceFrom(other: Picture): number {
    const { width, height, data } = this.png;
    expect([other.png.width, other.png.height]).toEqual([width, height]);
    const total = data.reduce((sum, value, index) => sum + Math.abs(value - (other.png.data[index] ?? 0)), 0);
    return total / (width * height * 3);
  }
}
