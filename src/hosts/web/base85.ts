// Bytes as text that is safe inside a script element: five characters for every four bytes.
//
// The digits run from "(" to "}" and leave out "<", so the text can neither close its element nor open a
// comment. As in Ascii85, a last group of n bytes takes n + 1 characters.

const base = 85;
const groupBytes = 4;
const groupDigits = 5;
const firstCode = "(".charCodeAt(0);
const skippedCode = "<".charCodeAt(0);

function characterFor(digit: number): string {
  const code = firstCode + digit;
  return String.fromCharCode(code < skippedCode ? code : code + 1);
}

function digitFor(code: number): number {
  return (code < skippedCode ? code : code - 1) - firstCode;
}

export function encodeBase85(bytes: Uint8Array): string {
  const padded = new Uint8Array(Math.ceil(bytes.length / groupBytes) * groupBytes);
  padded.set(bytes);
  const groups = new DataView(padded.buffer);
  let text = "";
  for (let start = 0; start < padded.length; start += groupBytes) {
    const group = groups.getUint32(start);
    for (let place = groupDigits - 1; place >= 0; place--) {
      text += characterFor(Math.floor(group / base ** place) % base);
    }
  }
  return text.slice(0, text.length - (padded.length - bytes.length));
}

export function decodeBase85(text: string): Uint8Array<ArrayBuffer> {
  const groupCount = Math.ceil(text.length / groupDigits);
  const groups = new DataView(new ArrayBuffer(groupCount * groupBytes));
  for (let index = 0; index < groupCount; index++) {
    let group = 0;
    for (let at = index * groupDigits; at < (index + 1) * groupDigits; at++) {
      // The digits that were dropped count as the highest, which rounds the kept bytes back up.
      group = group * base + (at < text.length ? digitFor(text.charCodeAt(at)) : base - 1);
    }
    groups.setUint32(index * groupBytes, group);
  }
  return new Uint8Array(groups.buffer, 0, text.length - groupCount);
}
