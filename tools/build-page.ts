// Usage: node tools/build-page.ts MODULE.wasm TITLE PAGE.html [--dock]
// Inlines a toy's module, the web host and its style into one file that makes no request. With --dock,
// the card is the docked one. A page holds only the interface that it uses.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import binaryen from "binaryen";
import { buildSync } from "esbuild";
import { gzip } from "libdeflate";
import { encodeBase85 } from "../src/hosts/web/base85.ts";

const maxPageBytes = 600_000;
/** It packs a module 5% smaller than zlib can. */
const tightestLevel = 12;
const webHost = join(import.meta.dirname, "../src/hosts/web");

function bundle(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [join(webHost, entry)],
    bundle: true,
    minify: true,
    write: false,
    // Older than wasm SIMD, so that a browser without it can still say so.
    target: ["es2019", "safari15"],
  });
  return outputFiles[0]?.text.trim() ?? "";
}

/** Nothing else is optimised, so a page runs the code that the benchmarks time. */
function withoutRepeatedFunctions(wasm: Uint8Array): Uint8Array {
  const {
    MVP,
    SIMD128,
    BulkMemory,
    BulkMemoryOpt,
    NontrappingFPToInt,
    SignExt,
    MutableGlobals,
    CallIndirectOverlong,
  } = binaryen.Features;
  const module = binaryen.readBinary(wasm);
  module.setFeatures(
    MVP |
      SIMD128 |
      BulkMemory |
      BulkMemoryOpt |
      NontrappingFPToInt |
      SignExt |
      MutableGlobals |
      CallIndirectOverlong,
  );
  module.runPasses(["duplicate-function-elimination"]);
  return module.emitBinary();
}

const [modulePath = "", title = "", pagePath = "", option] = process.argv.slice(2);
const variant = option === "--dock" ? "-dock" : "";
const packedModule = encodeBase85(gzip(withoutRepeatedFunctions(readFileSync(modulePath)), tightestLevel));
const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${bundle(`interface/style${variant}.css`)}</style>
<body>
<noscript><main class="notice"><h1>${title}.</h1><h2>This toy needs JavaScript.</h2></main></noscript>
<script id="module" type="application/gzip;base85">${packedModule}</script>
<script>${bundle(`main${variant}.ts`)}</script>
</body>
</html>
`;

const size = Buffer.byteLength(page);
if (size > maxPageBytes) throw new Error(`${pagePath} would be ${size} bytes; the limit is ${maxPageBytes}`);
mkdirSync(dirname(pagePath), { recursive: true });
writeFileSync(pagePath, page);
