// A widget for each kind of control. None keeps a value: it works the toy, and shows what the toy then says.
import type { ControlValues } from "../control-values.ts";
import type { ChoiceOption, Control } from "../description.ts";
import type { Toy } from "../toy.ts";
import { toCss, unpack } from "./colour.ts";
import { button, element, setText, withAttributes } from "./element.ts";
import { drawIcon, icons } from "./icons.ts";

export interface Widget {
  node: HTMLElement;
  show(values: ControlValues): void;
}

/** Names the control's key, if it has one, in a tooltip and to assistive technology. */
function withShortcut(node: HTMLElement, { key }: Control): HTMLElement {
  if (!key) return node;
  const name = key === " " ? "Space" : key.toUpperCase();
  return withAttributes(node, { "aria-keyshortcuts": name, title: `Key: ${name}` });
}

/** Prints the control's key too. */
function withKey(node: HTMLElement, { key }: Control, capHolder = node): HTMLElement {
  if (!key) return node;
  capHolder.append(withAttributes(element("kbd", "", key.toUpperCase()), { "aria-hidden": "true" }));
  return withAttributes(node, { "aria-keyshortcuts": key.toUpperCase() });
}

function labelOf({ label, note }: Control): HTMLElement {
  const words = element("span", "label", label);
  if (note) words.append(withAttributes(element("small", "", note), { "aria-hidden": "true" }));
  return words;
}

export function flip(toy: Toy, control: Control): void {
  toy.call("set", [control.name, !toy.controlValues().isOn(control.name)]);
}

function toolTile(toy: Toy, control: Control): Widget {
  const pick = () => toy.call("setTool", [control.name]);
  const node = withKey(button("tile", pick, drawIcon(control.icon), labelOf(control)), control);
  return { node, show: (values) => node.setAttribute("aria-pressed", String(values.tool === control)) };
}

export function group(className: string, label: string, ...children: HTMLElement[]): HTMLElement {
  return withAttributes(element("div", className, ...children), { role: "group", "aria-label": label });
}

function swatch(cssColour: string, label: string, pick: () => void): HTMLElement {
  const node = withAttributes(button("swatch", pick), { "aria-label": label, title: label });
  node.style.setProperty("--swatch", cssColour);
  return node;
}

function showPicked(buttons: HTMLElement[], pickedIndex: number): void {
  for (const [index, node] of buttons.entries())
    node.setAttribute("aria-pressed", String(index === pickedIndex));
}

function optionButton(toy: Toy, control: Control, option: ChoiceOption): HTMLElement {
  const pick = () => toy.call("set", [control.name, option.name]);
  if (option.swatch !== null) return swatch(toCss(unpack(option.swatch)), option.label, pick);
  const className = control.style === "pills" ? "option-pill" : "option";
  const node = button(className, pick, element("span", "label", option.label));
  if (option.icon.outline) node.prepend(drawIcon(option.icon));
  return node;
}

function segmentedChoice(toy: Toy, control: Control): Widget {
  const options = control.options.map((option) => optionButton(toy, control, option));
  const node = withShortcut(group("choice", control.label, ...options), control);
  return { node, show: (values) => showPicked(options, values.of(control)) };
}

function pillChoice(toy: Toy, control: Control): Widget {
  const options = control.options.map((option) => optionButton(toy, control, option));
  const pills = element("div", "option-pills", ...options.filter((node) => !node.matches(".swatch")));
  const swatches = element("div", "swatches", ...options.filter((node) => node.matches(".swatch")));
  const node = withShortcut(group("pill-choice", control.label, pills, swatches), control);
  return { node, show: (values) => showPicked(options, values.of(control)) };
}

function slider(toy: Toy, control: Control): Widget {
  const { name, label, min, max, step, unit } = control;
  const range = { type: "range", min: `${min}`, max: `${max}`, step: `${step}`, "aria-label": label };
  const input = withAttributes(element("input", ""), range);
  const chip = withAttributes(element("span", "value"), { "aria-hidden": "true" });
  input.addEventListener("input", () => toy.call("set", [name, input.valueAsNumber]));
  const show = (values: ControlValues) => {
    const value = values.of(control);
    const share = (value - min) / (max - min);
    const text = unit ? `${value.toFixed(step < 1 ? 2 : 0)}${unit}` : `${Math.round(100 * value)}%`;
    input.valueAsNumber = value;
    input.setAttribute("aria-valuetext", text);
    input.style.setProperty("--share", `${share}`);
    setText(chip, text);
  };
  return { node: element("div", "slider", labelOf(control), chip, input), show };
}

function huePicker(toy: Toy, control: Control): Widget {
  const { name, label, hues } = control;
  const swatches = hues.map((hue) =>
    swatch(`hsl(${hue.degrees} 85% 60%)`, hue.label, () => toy.call("set", [name, hue.degrees])),
  );
  const track = slider(toy, control);
  const show = (values: ControlValues) => {
    const pickedIndex = hues.findIndex(({ degrees }) => degrees === values.of(control));
    showPicked(swatches, pickedIndex);
    track.show(values);
  };
  return { node: group("hue-picker", label, element("div", "swatches", ...swatches), track.node), show };
}

function toggle(toy: Toy, control: Control): Widget {
  const label = labelOf(control);
  const node = button("switch", () => flip(toy, control), label, element("span", "track"));
  withKey(node, control, label).setAttribute("role", "switch");
  return { node, show: (values) => node.setAttribute("aria-checked", String(values.of(control) === 1)) };
}

function chipButton(toy: Toy, control: Control): Widget {
  const node = button("chip", () => toy.press(control.name), labelOf(control));
  return { node: withKey(node, control), show: () => {} };
}

export function widgetFor(toy: Toy, control: Control): Widget {
  const makers = {
    tool: toolTile,
    choice: control.style === "pills" ? pillChoice : segmentedChoice,
    slider: control.style === "hue" ? huePicker : slider,
    toggle,
    button: chipButton,
  };
  return makers[control.kind](toy, control);
}

export function pauseButton(toy: Toy, control: Control): Widget {
  const label = element("span", "label");
  const pictures = [drawIcon(icons.pause, "when-off"), drawIcon(icons.play, "when-on")];
  const node = withShortcut(
    button("pause", () => flip(toy, control), ...pictures, label),
    control,
  );
  const show = (values: ControlValues) => {
    const isPaused = values.of(control) === 1;
    node.classList.toggle("on", isPaused);
    setText(label, isPaused ? "Resume" : "Pause");
  };
  return { node, show };
}

export function speakerButton(toy: Toy, control: Control): Widget {
  const label = element("span", "");
  const pictures = [drawIcon(icons.speaker, "when-off"), drawIcon(icons.mutedSpeaker, "when-on")];
  const node = withShortcut(
    button("pill speaker", () => flip(toy, control), ...pictures, label),
    control,
  );
  const show = (values: ControlValues) => {
    const isMuted = values.of(control) === 1;
    node.classList.toggle("on", isMuted);
    node.setAttribute("aria-label", isMuted ? "Sound muted. Unmute" : "Sound on. Mute");
    setText(label, isMuted ? "MUTED" : "ON");
  };
  return { node, show };
}
