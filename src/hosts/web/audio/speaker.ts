// Plays a toy's cues aloud. There is no audio context until someone touches the page, and no failure of
// audio ever reaches the toy.
import type { Toy } from "../toy.ts";
import { Mixer } from "./mixer.ts";

/** A mouse counts as a gesture when it goes down, and a finger when it lifts. */
const gestures = ["pointerdown", "pointerup", "click", "keydown"];

function ignoringFailure(action: () => void): void {
  try {
    action();
  } catch {
    // The toy plays on in silence, and the next gesture or cue tries again.
  }
}

export class Speaker {
  private readonly toy: Toy;
  private context: AudioContext | undefined;
  private mixer: Mixer | undefined;

  constructor(toy: Toy) {
    this.toy = toy;
    if (toy.launch.sounds.length === 0) return;
    const onGesture = (event: Event) => {
      const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
      if (event.isTrusted && isAllowed) ignoringFailure(() => this.wake());
    };
    for (const gesture of gestures) addEventListener(gesture, onGesture, { capture: true });
  }

  /** Call this once a frame. */
  play(): void {
    const cues = this.toy.takeCues();
    const { mixer } = this;
    if (!mixer) return;
    const values = this.toy.controlValues();
    const volume = values.isOn("muted") ? 0 : (values.setting("sound") ?? 1);
    ignoringFailure(() => {
      mixer.setVolume(volume);
      if (volume === 0) return;
      for (const { recipe, strength } of cues) mixer.cue(recipe, strength);
    });
  }

  private wake(): void {
    this.context ??= new AudioContext();
    this.mixer ??= new Mixer(this.context);
    if (this.context.state !== "running") this.context.resume().catch(() => {});
  }
}
