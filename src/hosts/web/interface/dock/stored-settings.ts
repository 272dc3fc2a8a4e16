// Remembers a toy's settings in localStorage, where the page may use it.
//
// The record is `{ "version": 1, "values": { NAME: VALUE } }`, with a number, true or false, or an option's name
// for each setting that differs from its default. A later version may add to that, and never changes its meaning.
import type { ControlValues } from "../../control-values.ts";
import type { Control } from "../../description.ts";
import { isRecord, readRecord, storageKey } from "../../files/storage.ts";
import type { Toy } from "../../toy.ts";

const version = 1;

type Values = Record<string, unknown>;

/** As `set` takes it. */
function storedForm({ kind, options }: Control, value: number): unknown {
  if (kind === "toggle") return value === 1;
  return kind === "choice" ? options[value]?.name : value;
}

export class StoredSettings {
  private readonly toy: Toy;
  private readonly key = storageKey("settings");
  /** Each setting's value when it was last read or written. */
  private readonly known = new Map<string, number>();

  /** Gives the toy what is stored. */
  constructor(toy: Toy) {
    this.toy = toy;
    const stored = this.read();
    for (const { name } of this.settings()) {
      try {
        if (name in stored) toy.call("set", [name, stored[name]]);
      } catch {
        // The toy refuses junk, and that setting keeps its default.
      }
    }
    const values = toy.controlValues();
    for (const setting of this.settings()) this.known.set(setting.name, values.of(setting));
  }

  /** Writes only what has changed, so that another tab's settings, and a later release's, stay as they are. */
  save(values: ControlValues): void {
    const changed = this.settings().filter((setting) => values.of(setting) !== this.known.get(setting.name));
    if (changed.length === 0) return;
    const stored = this.read();
    for (const setting of changed) {
      const value = values.of(setting);
      this.known.set(setting.name, value);
      stored[setting.name] = value === setting.defaultValue ? undefined : storedForm(setting, value);
    }
    try {
      localStorage.setItem(this.key, JSON.stringify({ version, values: stored }));
    } catch {
      // Storage is forbidden or full. The settings last as long as the page.
    }
  }

  private settings(): Control[] {
    return this.toy.controls().filter(({ isStored }) => isStored);
  }

  /** Empty where storage is forbidden, or holds something else. */
  private read(): Values {
    const values = readRecord(this.key)?.values;
    return isRecord(values) ? values : {};
  }
}
