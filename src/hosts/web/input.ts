// Forwards the pointer, the wheel and the keyboard to the toy.
import { Button, Phase, PointerKind, type Toy } from "./toy.ts";

const buttonsByIndex = [Button.primary, Button.middle, Button.secondary];
const eraserEndIndex = 5;
const pixelsPerWheelUnit = [1, 33, 400]; // By WheelEvent.deltaMode: pixels, lines, pages.
const pinchGain = 6; // A trackpad pinch arrives as a wheel with Ctrl held, in much smaller steps.

function kindOf(event: PointerEvent): number {
  if (event.pointerType === "touch") return PointerKind.touch;
  return event.pointerType === "pen" ? PointerKind.pen : PointerKind.mouse;
}

function buttonOf(event: PointerEvent, toy: Toy): number | undefined {
  const erases = event.button === eraserEndIndex && toy.controls().some(({ name }) => name === "Eraser");
  return erases ? Button.secondary : buttonsByIndex[event.button];
}

function forwardPointers(stage: HTMLElement, toy: Toy): void {
  /** The presses in progress, by pointer id: the button that began each, and its latest event. */
  const presses = new Map<number, { button: number; latest: PointerEvent }>();

  function send(phase: number, event: PointerEvent, sample = event): void {
    const press = presses.get(event.pointerId);
    if (press) press.latest = event;
    toy.pointer({
      phase,
      id: event.pointerId,
      button: press?.button ?? Button.none,
      kind: kindOf(event),
      x: sample.clientX,
      y: sample.clientY,
      timeMs: sample.timeStamp,
      pressure: sample.pressure,
    });
  }

  function release(phase: number, event: PointerEvent): void {
    if (presses.has(event.pointerId)) send(phase, event);
    presses.delete(event.pointerId);
  }

  stage.addEventListener("pointerdown", (event) => {
    const button = buttonOf(event, toy);
    if (button === undefined) return;
    release(Phase.cancel, event);
    presses.set(event.pointerId, { button, latest: event });
    // An event made by a script has no real pointer behind it, and capturing that throws.
    if (event.isTrusted) stage.setPointerCapture(event.pointerId);
    send(Phase.down, event);
  });
  stage.addEventListener("pointermove", (event) => {
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) send(Phase.move, event, sample);
  });
  stage.addEventListener("pointerup", (event) => release(Phase.up, event));
  stage.addEventListener("pointercancel", (event) => release(Phase.cancel, event));
  stage.addEventListener("lostpointercapture", (event) => release(Phase.cancel, event));
  stage.addEventListener("pointerleave", (event) => {
    if (!presses.has(event.pointerId)) send(Phase.leave, event);
  });
  // A window that loses the focus in mid-drag may never hear of the release.
  addEventListener("blur", () => {
    for (const { latest } of presses.values()) release(Phase.cancel, latest);
  });
  stage.addEventListener("dblclick", (event) => toy.doubleClick(event.clientX, event.clientY));
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
  // On Linux, letting go of the middle button would paste whatever was last selected.
  for (const type of ["mouseup", "auxclick"] as const) {
    stage.addEventListener(type, (event) => {
      if (buttonsByIndex[event.button] === Button.middle) event.preventDefault();
    });
  }
}

function forwardWheel(stage: HTMLElement, toy: Toy): void {
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const gain = (pixelsPerWheelUnit[event.deltaMode] ?? 1) * (event.ctrlKey ? pinchGain : 1);
    toy.wheel(event.clientX, event.clientY, event.deltaY * gain, event.ctrlKey);
  };
  stage.addEventListener("wheel", onWheel, { passive: false });
}

/** Space presses a focused button, and a text field takes every key. */
function belongsToFocus({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  return target.matches("button, summary") ? key === " " : target.matches(":read-write");
}

/** As a control spells its key, with Cmd as Ctrl. Undefined for a chord with Alt, which is the browser's. */
function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  // Many keyboards need AltGr or Option to type a bracket.
  if (altKey) return key === "[" || key === "]" ? key : undefined;
  if (!ctrlKey && !metaKey) return key;
  return `Ctrl+${shiftKey ? "Shift+" : ""}${key}`;
}

function forwardKeys(toy: Toy): void {
  addEventListener("keydown", (event) => {
    const chord = chordOf(event);
    if (chord === undefined || belongsToFocus(event)) return;
    if (toy.key(chord, event.repeat)) event.preventDefault();
  });
}

/** `stage` fills the window and outlives any one canvas, so a drag survives a change of renderer. */
export function forwardInput(stage: HTMLElement, toy: Toy): void {
  forwardPointers(stage, toy);
  forwardWheel(stage, toy);
  forwardKeys(toy);
}
