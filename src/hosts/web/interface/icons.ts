// Draws icons, and holds those that every toy's interface has.
import type { Icon } from "../description.ts";
import { withAttributes } from "./element.ts";

const speakerCone = "M3.5 9.5v5h3.8l4.7 4V5.5l-4.7 4z";

export const icons = {
  speaker: {
    outline: `${speakerCone} M15.5 9a4.2 4.2 0 0 1 0 6 M18.3 6.2a8.2 8.2 0 0 1 0 11.6`,
    tint: speakerCone,
  },
  mutedSpeaker: { outline: `${speakerCone} M16 9.5l5 5 M21 9.5l-5 5`, tint: speakerCone },
  chevron: { outline: "M7 14.5l5-5 5 5", tint: "" },
  pause: { outline: "M9 6v12 M15 6v12", tint: "" },
  play: { outline: "M8.5 6.5v11l9-5.5z", tint: "" },
  rosette: {
    outline:
      "M12 3a6 6 0 1 1 0 12 6 6 0 0 1 0-12z M9.5 9.2l1.8 1.8 3.2-3.6 M8.6 14 7.5 21l4.5-2.4 4.5 2.4-1.1-7",
    tint: "",
  },
  spark: { outline: "", tint: "M12 2c.9 6 4 9.1 10 10-6 .9-9.1 4-10 10-.9-6-4-9.1-10-10 6-.9 9.1-4 10-10z" },
} satisfies Record<string, Icon>;

function svgElement(tag: string, attributes: Record<string, string>): SVGElement {
  return withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

export function drawIcon({ outline, tint }: Icon, className = ""): SVGElement {
  const svg = svgElement("svg", { class: `icon ${className}`, viewBox: "0 0 24 24", "aria-hidden": "true" });
  if (tint) svg.append(svgElement("path", { class: "tint", d: tint }));
  if (outline) svg.append(svgElement("path", { d: outline }));
  return svg;
}
