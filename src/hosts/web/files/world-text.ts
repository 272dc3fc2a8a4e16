// A world as text, for links, the clipboard and storage: "world=" and then its file in base64url.

const marker = "world=";
/** `String.fromCharCode` takes only so many arguments. */
const chunkBytes = 0x4000;

export function toWorldText(file: Uint8Array): string {
  let binary = "";
  for (let first = 0; first < file.length; first += chunkBytes) {
    binary += String.fromCharCode(...file.subarray(first, first + chunkBytes));
  }
  return marker + btoa(binary).replace(/\+/g, "-").replace(/\//g, "_").replace(/=+$/, "");
}

/**
 * The file in a link or a piece of text, or undefined if it holds none. Lines that a mailer has wrapped are
 * joined. What has been cut short gives a short file, which the toy then refuses as truncated.
 */
export function fromWorldText(text: string): Uint8Array | undefined {
  const joined = text.replace(/\s+/g, "");
  const start = joined.lastIndexOf(marker);
  if (start < 0) return undefined;
  const rest = joined.slice(start + marker.length);
  const stop = rest.search(/[^\w-]/);
  const digits = stop < 0 ? rest : rest.slice(0, stop);
  // One digit alone holds no whole byte.
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  const binary = atob(whole.replace(/-/g, "+").replace(/_/g, "/"));
  const file = new Uint8Array(binary.length);
  for (let index = 0; index < file.length; index++) file[index] = binary.charCodeAt(index);
  return file;
}
