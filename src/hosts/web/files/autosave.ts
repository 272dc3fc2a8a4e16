// Keeps the world and its settings in localStorage, where the page may use it, and brings them back on the next visit.
//
// The record is `{ "version": 1, "start": TEXT, "ownSettings": { NAME: NUMBER }, "world": TEXT }`. `ownSettings` is
// what the person had set at the time, so that whatever they set later can win over the world's settings.
//
// Nothing is written until the world is the person's own: one that came back from here, or that they have
// changed. So looking at a link, or at a seed, never overwrites what they made.
import type { Warnings } from "../interface/dock/warnings.ts";
import type { Toy } from "../toy.ts";
import { isRecord, readRecord, storageKey } from "./storage.ts";
import { fromWorldText, toWorldText } from "./world-text.ts";

const version = 1;
const shortestIntervalMs = 10_000;
/** Saving holds up a frame, so a large world waits this many times as long as it took. */
const restPerWork = 300;

/** The URL options that ask for a particular start. Under them, only a world that had that start comes back. */
function askedStart(): string {
  const options = new URLSearchParams(location.search);
  const asked = ["seed", "paused"].filter((name) => options.has(name));
  return asked.map((name) => `${name}=${options.get(name)}`).join("&");
}

/** Null if the record has none, and the world then keeps all its settings. Junk is left out. */
function ownSettingsIn({ ownSettings }: Record<string, unknown>): Record<string, unknown> | null {
  if (!isRecord(ownSettings)) return null;
  return Object.fromEntries(Object.entries(ownSettings).filter(([, value]) => Number.isFinite(value)));
}

export class Autosave {
  private readonly toy: Toy;
  private readonly warnings: Warnings;
  private readonly key = storageKey("world");
  /** The toy's count of changes when the world came from elsewhere. Undefined once it is the person's own. */
  private changesWhenLent: number | undefined = 0;
  private saved = "";
  private hasFailed = false;
  private isPressed = false;
  private nextMs = performance.now() + shortestIntervalMs;

  /** Gives the toy what is stored. */
  constructor(toy: Toy, warnings: Warnings) {
    this.toy = toy;
    this.warnings = warnings;
    this.restore();
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ buttons }) => {
        this.isPressed = buttons !== 0;
      });
    }
  }

  /** Call this once a frame. */
  update(timeMs: number): void {
    if (timeMs < this.nextMs || this.isPressed) return;
    const startMs = performance.now();
    this.save();
    this.nextMs = timeMs + Math.max(shortestIntervalMs, restPerWork * (performance.now() - startMs));
  }

  /** Saves the world, then lets `open` replace it with one that is not to be saved until it is changed. */
  lend(open: () => void): void {
    this.store();
    const before = this.progress().changes;
    open();
    const after = this.progress().changes;
    if (after !== before) this.changesWhenLent = after;
  }

  private progress(): { hash: string; settingsHash: string; changes: number; undoSteps: number } {
    return this.toy.call("inspect", []) as ReturnType<Autosave["progress"]>;
  }

  private save(): void {
    // Or else a reload would go back to the link's world.
    if (this.store() && fromWorldText(location.hash))
      history.replaceState(null, "", location.href.split("#")[0]);
  }

  /** Returns whether it wrote the world. */
  private store(): boolean {
    const { hash, settingsHash, changes, undoSteps } = this.progress();
    const mark = [hash, settingsHash, changes, undoSteps].join();
    if (changes === this.changesWhenLent || mark === this.saved) return false;
    this.changesWhenLent = undefined;
    this.saved = mark;
    const world = toWorldText(this.toy.call("save", []) as Uint8Array);
    const ownSettings = this.toy.call("ownSettings", []);
    try {
      localStorage.setItem(this.key, JSON.stringify({ version, start: askedStart(), ownSettings, world }));
      return true;
    } catch {
      if (!this.hasFailed)
        this.warnings.show("The browser has no room to keep this world. Save it as a file.");
      this.hasFailed = true;
      return false;
    }
  }

  private restore(): void {
    const record = readRecord(this.key);
    if (!record || (askedStart() !== "" && askedStart() !== record.start)) return;
    const file = fromWorldText(`${record.world}`) ?? new Uint8Array();
    const outcome = this.toy.call("resume", [file, true, ownSettingsIn(record)]);
    const { ok, error } = outcome as { ok: boolean; error: string };
    if (ok) this.changesWhenLent = undefined;
    else this.warnings.show(`Your last world could not be brought back. ${error}`);
  }
}
