// Reads the pixels of a PNG or a JPEG, whose size is checked before anything is decoded.

const mostPixels = 100_000_000;
/** No world shows more detail than this, so a larger picture is shrunk first. */
const longestUsefulSide = 2048;

interface Size {
  width: number;
  height: number;
}

const isPng = (file: Uint8Array) => [0x89, 0x50, 0x4e, 0x47].every((byte, index) => file[index] === byte);
const isJpeg = (file: Uint8Array) => [0xff, 0xd8, 0xff].every((byte, index) => file[index] === byte);

export function isPicture(file: Uint8Array): boolean {
  return isPng(file) || isJpeg(file);
}

/** Walks the segments as far as the one that starts a frame. */
function jpegSize(view: DataView): Size | undefined {
  const tablesAmongFrames = [0xc4, 0xc8, 0xcc];
  for (let at = 2; at + 9 <= view.byteLength; ) {
    const kind = view.getUint8(at + 1);
    if (view.getUint8(at) !== 0xff || kind === 0xff) {
      at++;
    } else if (kind >> 4 === 0xc && !tablesAmongFrames.includes(kind)) {
      return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    } else {
      at += 2 + view.getUint16(at + 2);
    }
  }
  return undefined;
}

function statedSize(file: Uint8Array): Size | undefined {
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  if (isJpeg(file)) return jpegSize(view);
  return file.length >= 24 ? { width: view.getUint32(16), height: view.getUint32(20) } : undefined;
}

/** Throws an error that names the cause. */
export async function decodePicture(file: Uint8Array<ArrayBuffer>): Promise<ImageData> {
  const size = statedSize(file);
  if (size && size.width * size.height > mostPixels) {
    const limit = `${mostPixels / 1e6} megapixels`;
    throw new Error(`This picture is ${size.width}×${size.height}, and the limit is ${limit}.`);
  }
  const bitmap = size && (await createImageBitmap(new Blob([file])).catch(() => undefined));
  if (!bitmap) throw new Error("This picture is truncated or corrupt.");

  const scale = Math.min(longestUsefulSide / Math.max(bitmap.width, bitmap.height), 1);
  const context = drawingOf(bitmap.width * scale, bitmap.height * scale);
  const { width, height } = context.canvas;
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** A blank canvas of at least one pixel. */
export function drawingOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(Math.round(width), 1);
  canvas.height = Math.max(Math.round(height), 1);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw pictures.");
  return context;
}
