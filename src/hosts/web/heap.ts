// Reads and writes the module's memory. Growing it empties old views, so every view is made afresh.
import { decodeValue } from "./value-codec.ts";

const decoder = new TextDecoder();

export class Heap {
  /** Replaced by the module's own memory once there is an instance; its imports need a Heap before that. */
  memory = new WebAssembly.Memory({ initial: 0 });

  bytes(address: number, count?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.memory.buffer, address, count);
  }

  words(address: number, count: number): Int32Array<ArrayBuffer> {
    return new Int32Array(this.memory.buffer, address, count);
  }

  word(address: number): number {
    return new DataView(this.memory.buffer).getInt32(address, true);
  }

  floats(address: number, count: number): Float32Array<ArrayBuffer> {
    return new Float32Array(this.memory.buffer, address, count);
  }

  /** Without a size, the text runs to a zero byte. */
  text(address: number, size = this.bytes(address).indexOf(0)): string {
    return decoder.decode(this.bytes(address, size));
  }

  value<Shape>(address: number): Shape {
    return decodeValue(this.memory.buffer, address) as Shape;
  }
}
