// Values as bytes, for crossing between the page and wasm. hosts/wasm/value_codec.h describes the format.

const Kind = { null: 0, boolean: 1, number: 2, string: 3, array: 4, object: 5, bytes: 6 } as const;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Anything that JSON has no kind for becomes null. A typed array becomes an array. */
export function encodeValue(root: unknown): Uint8Array {
  const bytes: number[] = [];

  function putAll(view: ArrayBufferView): void {
    for (const byte of new Uint8Array(view.buffer, view.byteOffset, view.byteLength)) bytes.push(byte);
  }

  function putText(text: string): void {
    const utf8 = encoder.encode(text);
    putAll(Uint32Array.of(utf8.length));
    putAll(utf8);
  }

  function put(value: unknown): void {
    if (typeof value === "boolean") {
      bytes.push(Kind.boolean, Number(value));
    } else if (typeof value === "number") {
      bytes.push(Kind.number);
      putAll(Float64Array.of(value));
    } else if (typeof value === "string") {
      bytes.push(Kind.string);
      putText(value);
    } else if (typeof value !== "object" || value === null) {
      bytes.push(Kind.null);
    } else {
      const isList = Array.isArray(value) || ArrayBuffer.isView(value);
      const entries = Object.entries(value);
      bytes.push(isList ? Kind.array : Kind.object);
      putAll(Uint32Array.of(entries.length));
      for (const [key, item] of entries) {
        if (!isList) putText(key);
        put(item);
      }
    }
  }

  put(root);
  return Uint8Array.from(bytes);
}

export function decodeValue(buffer: ArrayBuffer, address: number): unknown {
  const view = new DataView(buffer);
  let cursor = address;

  /** Moves past `size` bytes, and returns where they start. */
  function skip(size: number): number {
    cursor += size;
    return cursor - size;
  }

  const takeCount = () => view.getUint32(skip(4), true);

  function takeBytes(): Uint8Array {
    const size = takeCount();
    return new Uint8Array(buffer, skip(size), size);
  }

  const takeText = () => decoder.decode(takeBytes());

  function take(): unknown {
    switch (view.getUint8(skip(1))) {
      case Kind.boolean:
        return view.getUint8(skip(1)) !== 0;
      case Kind.number:
        return view.getFloat64(skip(8), true);
      case Kind.string:
        return takeText();
      case Kind.array:
        return Array.from({ length: takeCount() }, take);
      case Kind.object:
        return Object.fromEntries(Array.from({ length: takeCount() }, () => [takeText(), take()]));
      case Kind.bytes:
        return takeBytes().slice();
      default:
        return null;
    }
  }

  return take();
}
