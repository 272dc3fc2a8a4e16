// Colours the interface as the toy asks. Any accent will do: it is shaded until it stands out from the card.
import type { Theme } from "../toy.ts";
import { type Colour, contrast, mix, toCss, unpack } from "./colour.ts";

interface Scheme {
  /** As `--card` in the style sheet. */
  card: Colour;
  /** What the accent is shaded with. */
  shade: Colour;
  /** How much of the accent is in the wash behind a picked control. */
  washShare: number;
}

const light: Scheme = { card: unpack(0xfdfbf7), shade: unpack(0x000000), washShare: 0.14 };
const dark: Scheme = { card: unpack(0x252529), shade: unpack(0xffffff), washShare: 0.18 };

// WCAG asks for 3 and 4.5. The text is small, so it gets more.
const shapeContrast = 3;
const textContrast = 5.5;
const shadingStep = 0.02;
/** A toast has the card's colours the other way round, so its spark leans towards the card's. */
const sparkFadeShare = 0.35;

function shadedUntil(leastContrast: number, colour: Colour, background: Colour, shade: Colour): Colour {
  for (let share = 0; share < 1; share += shadingStep) {
    const shaded = mix(colour, shade, share);
    if (contrast(shaded, background) >= leastContrast) return shaded;
  }
  return shade;
}

function accentProperties(accent: Colour, { card, shade, washShare }: Scheme): Record<string, Colour> {
  const wash = mix(card, accent, washShare);
  return {
    "--accent": shadedUntil(shapeContrast, accent, card, shade),
    "--accent-ink": shadedUntil(textContrast, accent, wash, shade),
    "--accent-tint": wash,
    "--spark": mix(accent, card, sparkFadeShare),
  };
}

export function applyTheme({ accent, isDark }: Theme): void {
  const root = document.documentElement;
  root.classList.toggle("dark", isDark);
  root.style.cssText = "";
  if (accent === null) return;
  for (const [name, colour] of Object.entries(accentProperties(unpack(accent), isDark ? dark : light))) {
    root.style.setProperty(name, toCss(colour));
  }
}
