// Fills the control card from the toy's list of controls, in their order.
import type { ControlValues } from "../control-values.ts";
import type { Control } from "../description.ts";
import type { Toy } from "../toy.ts";
import { element } from "./element.ts";
import { pauseButton, type Widget, widgetFor } from "./widgets.ts";

/** With more controls than this, style/long-card.css sets the card closer. */
const mostRoomyControls = 18;

export function isLongCard(controls: Control[]): boolean {
  return controls.filter(({ shown }) => shown).length > mostRoomyControls;
}

/** Splits a list wherever `startsRun` says. */
export function runsOf(
  controls: Control[],
  startsRun: (control: Control, before: Control) => boolean,
): Control[][] {
  const runs: Control[][] = [];
  for (const [index, control] of controls.entries()) {
    const before = controls[index - 1];
    if (!before || startsRun(control, before)) runs.push([]);
    runs[runs.length - 1]?.push(control);
  }
  return runs;
}

export function startsSection(control: Control, before: Control): boolean {
  return control.section !== "" && control.section !== before.section;
}

export function isOnCard({ shownWithTool, shownWithOption }: Control, values: ControlValues): boolean {
  const { choice, option } = shownWithOption;
  const suitsTool = shownWithTool === "" || shownWithTool === values.tool?.name;
  const suitsOption = choice === "" || values.chosen(choice) === option;
  return suitsTool && suitsOption;
}

/** Returns the function that keeps the card current. */
export function fillCard(body: HTMLElement, toy: Toy): (values: ControlValues) => void {
  const widgets = new Map<Control, Widget>();

  function place(control: Control, make = widgetFor): HTMLElement {
    const widget = make(toy, control);
    widgets.set(control, widget);
    return widget.node;
  }

  /** Neighbours of one kind share a row: "tools", "sliders", and so on. */
  function section(controls: Control[]): HTMLElement {
    const rows = runsOf(controls, (control, before) => control.kind !== before.kind).map((row) =>
      element("div", `row ${row[0]?.kind}s`, ...row.map((control) => place(control))),
    );
    const label = controls[0]?.section;
    return element("div", "section", ...(label ? [element("h3", "", label)] : []), ...rows);
  }

  const shown = toy.launch.controls.filter((control) => control.shown);
  const listed = shown.filter(({ name }) => name !== "paused" && name !== "muted");
  const paused = shown.find(({ name }) => name === "paused");
  body.append(...runsOf(listed, startsSection).map(section));
  if (paused) body.append(place(paused, pauseButton));

  return (values) => {
    for (const [control, widget] of widgets) {
      widget.node.hidden = !isOnCard(control, values);
      widget.show(values);
    }
  };
}
