// The interface over the picture: heading, status, hint, readouts and buttons, all from the toy's data.
import type { ControlsState, Launch, Readout, Toy } from "../toy.ts";
import { element, whenChanged } from "./element.ts";

const readoutsIntervalMs = 250;

function heading({ eyebrow, title, captions }: Launch): HTMLElement {
  const lines = (texts: string[]) => texts.map((text) => element("span", "line", `${text} `));
  return element(
    "header",
    "heading",
    element("p", "eyebrow", eyebrow),
    element("h1", "", ...lines(title)),
    element("p", "captions", ...lines(captions)),
  );
}

function readout({ label, value, unit }: Readout): HTMLElement {
  return element("div", "", element("dt", "", label), element("dd", "", `${Math.round(value)}${unit}`));
}

function chip(toy: Toy, { name, label, key }: ControlsState["buttons"][number]): HTMLElement {
  const button = element("button", "chip", label);
  if (key) {
    const cap = element("kbd", "", key.toUpperCase());
    cap.setAttribute("aria-hidden", "true");
    button.setAttribute("aria-keyshortcuts", key);
    button.append(cap);
  }
  button.addEventListener("click", (event) => {
    toy.press(name);
    // After a click with the pointer, Space should go on pausing rather than press this again.
    if (event.detail > 0) button.blur();
  });
  return button;
}

/** Adds the interface to the page, and returns the function that keeps it current. */
export function mountOverlay(toy: Toy, rendererName: () => string): (timeMs: number) => void {
  const status = element("div", "status");
  const hint = element("p", "hint");
  const readouts = element("dl", "readouts");
  const chips = element("div", "chips");
  const footer = element("footer", "footer", element("div", "", hint, readouts), chips);
  status.setAttribute("role", "status");
  document.body.append(element("div", "overlay", heading(toy.launch), status, footer));

  const showStatus = whenChanged(([renderer, paused]: [string, boolean]) => {
    status.replaceChildren(element("span", "pill live", `${renderer.toUpperCase()} · LIVE`));
    if (paused) status.append(element("span", "pill paused", "PAUSED"));
  });
  const showHint = whenChanged((text: string) => hint.replaceChildren(text));
  const showReadouts = whenChanged((list: Readout[]) => readouts.replaceChildren(...list.map(readout)));
  const showButtons = whenChanged((buttons: ControlsState["buttons"]) =>
    chips.replaceChildren(...buttons.map((button) => chip(toy, button))),
  );

  let readoutsDueMs = 0;
  return (timeMs) => {
    const controls = toy.controls();
    document.body.classList.toggle("bare", controls.cinema);
    if (controls.cinema) return;
    showStatus([rendererName(), controls.paused]);
    showHint(controls.hint);
    showButtons(controls.buttons);
    if (timeMs < readoutsDueMs) return;
    readoutsDueMs = timeMs + readoutsIntervalMs;
    showReadouts(toy.readouts());
  };
}
