// What a toy says of itself: its heading, and the panel on how it works.
import type { Launch } from "../description.ts";
import { element } from "./element.ts";
import { Panel } from "./panel.ts";

export function heading({ eyebrow, title, captions }: Launch): HTMLElement {
  const lines = (texts: string[]) => texts.map((text) => element("span", "line", `${text} `));
  return element(
    "header",
    "heading",
    element("p", "eyebrow", eyebrow),
    element("h1", "", ...lines(title)),
    element("p", "captions", ...lines(captions)),
  );
}

export function explainerPanel({ explainer }: Launch, onHandle: () => void): Panel {
  const panel = new Panel("explainer", explainer.title, onHandle);
  panel.body.append(element("ol", "", ...explainer.lines.map((line) => element("li", "", line))));
  panel.body.tabIndex = 0; // In a small window it scrolls.
  panel.node.hidden = explainer.lines.length === 0;
  return panel;
}
