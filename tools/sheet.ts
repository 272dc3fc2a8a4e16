// Usage: node tools/sheet.ts TOY [SCENE...] [--webgpu]
// Plays the scenes of tools/sheets/TOY.ts. Writes each picture to build/sheets/TOY/, and all of them,
// labelled, to build/sheets/TOY.png. With --webgpu, "-webgpu" is added to both names.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "./chromium.ts";
import type { Scene } from "./scene.ts";
import { projectRoot, ToyPage } from "./toy-page.ts";

const sheetWidth = 2000;
const style = `
  body { margin: 16px; background: #fff; color: #302a26; font: 15px system-ui, sans-serif }
  h2 { margin: 14px 0 8px }
  section { display: grid; gap: 6px }
  figure { margin: 0 }
  img { display: block; width: 100% }`;

function failUsage(message: string): never {
  console.error(message);
  process.exit(2);
}

async function loadScenes(toyName: string, wanted: string[]): Promise<Scene[]> {
  const folder = join(import.meta.dirname, "sheets");
  const file = join(folder, `${toyName}.ts`);
  const toys = readdirSync(folder).map((name) => name.replace(/\.ts$/, ""));
  if (!existsSync(file)) failUsage(`Name a toy: ${toys.join(", ")}`);
  const scenes: Scene[] = (await import(pathToFileURL(file).href)).default;
  const names = scenes.map((scene) => scene.name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) failUsage(`${toyName} has no scene "${unknown}". It has: ${names.join(", ")}`);
  return scenes.filter((scene) => wanted.length === 0 || wanted.includes(scene.name));
}

/** Returns the scene's section of the sheet, as HTML. */
async function play(browser: Browser, toyName: string, scene: Scene, folder: string): Promise<string> {
  const toy = new ToyPage(await browser.newPage({ viewport: { width: scene.width, height: scene.height } }));
  await toy.open(`dist/${toyName}.html`, `test=1&${scene.query}`);
  const { renderer } = await toy.state();
  let figures = "";
  await scene.play(toy, async (label) => {
    const file = `${scene.name}-${label}.png`.replace(/[^\w.-]+/g, "-");
    writeFileSync(join(folder, file), await toy.picture());
    figures += `<figure><img src="${file}"><figcaption>${label}</figcaption></figure>`;
  });
  await toy.page.close();
  for (const problem of toy.problems) {
    console.error(`${scene.name}: ${problem}`);
    process.exitCode = 1;
  }
  return `<h2>${scene.name} · ${renderer}</h2>
    <section style="grid-template-columns: repeat(${scene.columns}, 1fr)">${figures}</section>`;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { webgpu: { type: "boolean" } },
});
const [toyName = "", ...wanted] = positionals;
const scenes = await loadScenes(toyName, wanted);
const folder = join(projectRoot, "build/sheets", values.webgpu ? `${toyName}-webgpu` : toyName);
mkdirSync(folder, { recursive: true });

const browser = await chromium.launch(launchOptions(values.webgpu ? "webgpu" : "quickWebgl2"));
try {
  let html = `<!doctype html><meta charset="utf-8"><style>${style}</style>`;
  for (const scene of scenes) html += await play(browser, toyName, scene, folder);
  writeFileSync(join(folder, "index.html"), html);
  const sheet = await browser.newPage({ viewport: { width: sheetWidth, height: 100 } });
  await sheet.goto(pathToFileURL(join(folder, "index.html")).href);
  await sheet.screenshot({ path: `${folder}.png`, fullPage: true });
  console.log(relative(process.cwd(), `${folder}.png`));
} finally {
  await browser.close();
}
