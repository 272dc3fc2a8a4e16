// What a file in tools/sheets/ exports by default: a list of these.
import type { ToyPage } from "./toy-page.ts";

export interface Scene {
  /** Heads a section of the sheet, and starts the name of each of its files. */
  name: string;
  /** The URL's options; test=1 is added. */
  query: string;
  width: number;
  height: number;
  /** Pictures to a row of the sheet. */
  columns: number;
  /** Drives the toy, and calls `shoot` for each picture. */
  play(toy: ToyPage, shoot: (label: string) => Promise<void>): Promise<void>;
}
