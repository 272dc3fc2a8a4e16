// Usage: node tools/build-gallery.ts PAGE.html
// Inlines the gallery's style and pictures into one file that makes no request.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const folder = join(import.meta.dirname, "../packaging/gallery");
const mediaTypes: Record<string, string> = { jpg: "image/jpeg", svg: "image/svg+xml" };

const read = (path: string): Buffer => readFileSync(join(folder, path));

const page = read("index.html")
  .toString()
  .replace(/<link rel="stylesheet" href="(.+?)">/, (_, path: string) => `<style>${read(path)}</style>`)
  .replace(
    /"([^"]+\.(jpg|svg))"/g,
    (_, path: string, extension: string) =>
      `"data:${mediaTypes[extension]};base64,${read(path).toString("base64")}"`,
  );

const [pagePath = ""] = process.argv.slice(2);
mkdirSync(dirname(pagePath), { recursive: true });
writeFileSync(pagePath, page);
