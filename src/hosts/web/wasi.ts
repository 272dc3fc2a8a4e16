// The little of WASI that the C library asks for: a clock, and standard streams that reach the console.
import type { Heap } from "./heap.ts";

const success = 0;
const badFileDescriptor = 8;
const standardError = 2;

export function wasiImports(module: WebAssembly.Module, heap: Heap): WebAssembly.ModuleImports {
  const unfinishedLines = new Map<number, string>();

  function write(stream: number, vectors: number, vectorCount: number, writtenAddress: number): number {
    let text = unfinishedLines.get(stream) ?? "";
    let written = 0;
    for (let index = 0; index < vectorCount; index++) {
      const [address = 0, size = 0] = heap.words(vectors + index * 8, 2);
      text += heap.text(address, size);
      written += size;
    }
    const end = text.lastIndexOf("\n");
    if (end >= 0) console[stream === standardError ? "error" : "log"](text.slice(0, end));
    unfinishedLines.set(stream, text.slice(end + 1));
    heap.words(writtenAddress, 1)[0] = written;
    return success;
  }

  function readClock(_clock: number, _precision: bigint, address: number): number {
    const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
    new DataView(heap.memory.buffer).setBigUint64(address, nanoseconds, true);
    return success;
  }

  const imports: WebAssembly.ModuleImports = { fd_write: write, clock_time_get: readClock };
  for (const wanted of WebAssembly.Module.imports(module)) {
    if (wanted.module === "wasi_snapshot_preview1") imports[wanted.name] ??= () => badFileDescriptor;
  }
  return imports;
}
