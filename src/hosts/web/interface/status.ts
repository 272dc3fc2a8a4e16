// The top right corner: which renderer is live, whether the toy is paused, and the speaker button.
import type { ControlValues } from "../control-values.ts";
import type { Toy } from "../toy.ts";
import { element, setText, withAttributes } from "./element.ts";
import { speakerButton, type Widget } from "./widgets.ts";

export class Status {
  readonly node: HTMLElement;
  private readonly live = element("span", "pill live");
  private readonly paused = element("span", "pill paused");
  private readonly speaker: Widget | undefined;

  constructor(toy: Toy) {
    const muted = toy.launch.controls.find(({ name }) => name === "muted");
    this.speaker = muted && speakerButton(toy, muted);
    const pills = withAttributes(element("div", "pills", this.live, this.paused), { role: "status" });
    this.node = element("div", "status", pills, ...(this.speaker ? [this.speaker.node] : []));
  }

  show(rendererName: string, values: ControlValues): void {
    setText(this.live, `${rendererName.toUpperCase()} · LIVE`);
    setText(this.paused, values.isOn("paused") ? "PAUSED" : "");
    this.speaker?.show(values);
  }
}
