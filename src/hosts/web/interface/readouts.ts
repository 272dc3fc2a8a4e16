// The live figures. The toy is asked a few times a second, and each figure counts its way to the answer.
import type { Readout } from "../toy.ts";
import { element, setText } from "./element.ts";

const askEveryMs = 250;
const countEveryMs = 80;
const countTimeConstantMs = 140;

interface Figure {
  node: HTMLElement;
  shown: number;
  target: Readout;
}

export class Readouts {
  readonly node = element("dl", "readouts");
  private readonly ask: () => Readout[];
  private readonly figures: Figure[];
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private askedMs = 0;
  private countedMs = 0;

  constructor(ask: () => Readout[]) {
    this.ask = ask;
    this.figures = ask().map((target) => ({ node: element("dd", ""), shown: target.value, target }));
    for (const { node, target } of this.figures) {
      this.node.append(element("div", "", element("dt", "", target.label), node));
    }
    this.count(1);
  }

  update(timeMs: number): void {
    const elapsedMs = timeMs - this.countedMs;
    if (elapsedMs < countEveryMs) return;
    this.countedMs = timeMs;
    if (timeMs - this.askedMs >= askEveryMs) {
      this.askedMs = timeMs;
      const answers = this.ask();
      for (const [index, figure] of this.figures.entries()) figure.target = answers[index] ?? figure.target;
    }
    this.count(this.reducedMotion.matches ? 1 : 1 - Math.exp(-elapsedMs / countTimeConstantMs));
  }

  private count(share: number): void {
    for (const figure of this.figures) {
      const { value, unit } = figure.target;
      const gap = value - figure.shown;
      figure.shown = Math.abs(gap) <= 1 ? value : figure.shown + share * gap;
      setText(figure.node, `${Math.round(figure.shown)}${unit}`);
    }
  }
}
