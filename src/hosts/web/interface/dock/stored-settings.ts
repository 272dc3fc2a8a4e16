// Remembers the person's own settings in localStorage, where the page may use it. Those that come with a world
// are never stored here.
//
// The record is `{ "version": 1, "values": { NAME: VALUE } }`, with a number, true or false, or an option's name
// for each setting that differs from its default. A later version may add to that, and never changes its meaning.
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
    for (const [{ name }, value] of this.ownValues()) this.known.set(name, value);
  }

  /** Writes only what has changed, so that another tab's settings, and a later release's, stay as they are. */
  save(): void {
    const changed = this.ownValues().filter(([{ name }, value]) => value !== this.known.get(name));
    if (changed.length === 0) return;
    const stored = this.read();
    for (const [setting, value] of changed) {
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

  /** A toy whose worlds bring settings of their own says which the person has set. */
  private ownValues(): [Control, number][] {
    if (!this.toy.launch.commands.includes("ownSettings")) {
      const values = this.toy.controlValues();
      return this.settings().map((setting) => [setting, values.of(setting)]);
    }
    const own = this.toy.call("ownSettings", []) as Record<string, number>;
    return this.settings().map((setting) => [setting, own[setting.name] ?? setting.defaultValue]);
  }

  /** Empty where storage is forbidden, or holds something else. */
  private read(): Values {
    const values = readRecord(this.key)?.values;
    return isRecord(values) ? values : {};
  }
}
