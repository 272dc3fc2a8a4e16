// Colours in sRGB, and the contrast between them as WCAG defines it.

/** Red, green and blue, each from 0 to 255. */
export type Colour = [red: number, green: number, blue: number];

/** From 0xRRGGBB. */
export function unpack(rgb: number): Colour {
  return [(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255];
}

export function toCss(colour: Colour): string {
  return `rgb(${colour.join(" ")})`;
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: 0 | 1 | 2): number => Math.round(from[index] + share * (to[index] - from[index]));
  return [channel(0), channel(1), channel(2)];
}

function linear(channel: number): number {
  const share = channel / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}

function luminance([red, green, blue]: Colour): number {
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** From 1, for two colours that are equally light, to 21. */
export function contrast(first: Colour, second: Colour): number {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}
