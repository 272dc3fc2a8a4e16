// Usage: node tools/check-parity.ts NATIVE_PROGRAM PROGRAM.wasm [ARGUMENT...]
// Fails unless both builds of a program succeed and print the same text.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const [native = "", wasm = "", ...args] = process.argv.slice(2);
const runner = join(import.meta.dirname, "run-wasm.ts");
const nativeText = execFileSync(native, args, { encoding: "utf8" });
const wasmText = execFileSync(process.execPath, [runner, wasm, ...args], { encoding: "utf8" });

assert.notEqual(nativeText, "", "the program printed nothing to compare");
assert.equal(wasmText, nativeText);
process.stdout.write(nativeText);
