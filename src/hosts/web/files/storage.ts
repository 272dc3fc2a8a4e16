// What the settings and the autosave share of localStorage.

export function storageKey(name: string): string {
  return `pokeable.${pageName()}.${name}`;
}

/** As in "falling-sand". */
export function pageName(): string {
  return document.title.toLowerCase().replace(/ /g, "-");
}

/** It throws in a sandbox, and where a browser is set to keep nothing. */
export function hasStorage(): boolean {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined if there is none or storage is forbidden, and empty if it holds something else. */
export function readRecord(key: string): Record<string, unknown> | undefined {
  let text: string | null = null;
  try {
    text = localStorage.getItem(key);
    const record: unknown = JSON.parse(text ?? "");
    return isRecord(record) ? record : {};
  } catch {
    return text === null ? undefined : {};
  }
}
