// The widgets that only the docked card has. For any other control it uses the usual one.
import type { ControlValues } from "../../control-values.ts";
import type { Control } from "../../description.ts";
import type { Toy } from "../../toy.ts";
import { toCss, unpack } from "../colour.ts";
import { button, element, withAttributes } from "../element.ts";
import { drawIcon } from "../icons.ts";
import { flip, pauseButton, type Widget, widgetFor } from "../widgets.ts";

/** Names the control and all its keys, in a tooltip and to assistive technology. */
function withTooltip(node: HTMLElement, { label, key, otherKeys }: Control): HTMLElement {
  const keys = (key ? [key, ...otherKeys] : []).map((each) =>
    each.replace(/\b\w$/, (end) => end.toUpperCase()),
  );
  if (keys.length === 0) return withAttributes(node, { title: label });
  return withAttributes(node, {
    title: `${label} (${keys.join(" or ")})`,
    "aria-keyshortcuts": keys.join(" ").replace(/Ctrl/g, "Control"),
  });
}

function patch(colour: number): HTMLElement {
  const node = element("span", "patch");
  node.style.setProperty("--swatch", toCss(unpack(colour)));
  return node;
}

function toolChip(toy: Toy, control: Control): Widget {
  const { name, label, key, swatch, icon } = control;
  const picture = swatch === null ? drawIcon(icon) : patch(swatch);
  const node = button("tool", () => toy.call("setTool", [name]), picture, element("span", "label", label));
  if (key) node.append(withAttributes(element("kbd", "", key.toUpperCase()), { "aria-hidden": "true" }));
  withTooltip(node, control);
  return { node, show: (values) => node.setAttribute("aria-pressed", String(values.tool === control)) };
}

/** A button or a switch, shown as its icon. */
function iconButton(toy: Toy, control: Control): Widget {
  const isSwitch = control.kind === "toggle";
  const work = () => (isSwitch ? flip(toy, control) : toy.press(control.name));
  const node = withTooltip(button("chip icon-chip", work, drawIcon(control.icon)), control);
  node.setAttribute("aria-label", control.label);
  const show = (values: ControlValues) => {
    if (isSwitch) node.setAttribute("aria-pressed", String(values.of(control) === 1));
  };
  return { node, show };
}

/** It takes only digits. While it is being typed in it may be empty, and then the toy keeps its last value. */
function numberBox(toy: Toy, control: Control): Widget {
  const { name, label, max } = control;
  const input = withAttributes(element("input", ""), {
    type: "text",
    inputmode: "numeric",
    enterkeyhint: "go",
    autocomplete: "off",
  });
  let shownValue: number | undefined;

  input.addEventListener("input", () => {
    const digits = input.value.replace(/\D/g, "");
    const tidied = Number(digits) > max ? `${max}` : digits;
    if (tidied !== input.value) input.value = tidied;
    if (tidied === "") return;
    shownValue = Number(tidied);
    toy.call("set", [name, shownValue]);
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("blur", () => {
    input.value = `${shownValue}`;
  });
  input.addEventListener("keydown", ({ key }) => {
    const next = toy.controls()[toy.controls().indexOf(control) + 1];
    if (key === "Enter" && next?.kind === "button") toy.press(next.name);
    if (key === "Escape") input.blur();
  });

  const show = (values: ControlValues) => {
    if (values.of(control) === shownValue) return;
    shownValue = values.of(control);
    input.value = `${shownValue}`;
  };
  return { node: element("label", "number-box", element("span", "label", label), input), show };
}

/** In the drawer, nothing else would say what a row of options is for. */
function labelledChoice(toy: Toy, control: Control): Widget {
  const { node, show } = widgetFor(toy, control);
  const label = withAttributes(element("span", "label", control.label), { "aria-hidden": "true" });
  return { node: element("div", "labelled-choice", label, node), show };
}

export function dockWidgetFor(toy: Toy, control: Control): Widget {
  if (control.kind === "tool") return toolChip(toy, control);
  if (control.name === "paused") return pauseButton(toy, control);
  if (control.style === "typed") return numberBox(toy, control);
  if (control.icon.outline) return iconButton(toy, control);
  if (control.kind === "choice" && control.place === "drawer") return labelledChoice(toy, control);
  return widgetFor(toy, control);
}
