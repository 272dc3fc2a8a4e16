// Usage: node tools/run-wasm.ts PROGRAM.wasm [ARGUMENT...]
// Runs the wasm build of a program with a main(). It has standard streams and clocks, but no files.
import { readFileSync } from "node:fs";

// Node announces on every run that its WASI is experimental.
process.removeAllListeners("warning");
const { WASI } = await import("node:wasi");

const args = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args });
const module = new WebAssembly.Module(readFileSync(args[0] ?? ""));
process.exitCode = wasi.start(new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport }));
