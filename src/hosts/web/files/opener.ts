// Gives the toy whatever is dropped, picked, pasted or linked to: a world, a plugin or a picture.
import type { Warnings } from "../interface/dock/warnings.ts";
import type { Toy } from "../toy.ts";
import { decodePicture, isPicture } from "./pictures.ts";
import { fromWorldText } from "./world-text.ts";

/** More than the largest world takes, even as text. */
const mostFileMegabytes = 64;
/** Enough to tell a script, or a world as text, from other things. */
const sniffedBytes = 64 * 1024;

/** Good enough for finding ASCII in UTF-16 too. */
function roughText(file: Uint8Array): string {
  return new TextDecoder("latin1").decode(file).replace(/\0/g, "");
}

export class Opener {
  private readonly toy: Toy;
  private readonly warnings: Warnings;
  /** Files open in the order in which they came. */
  private queue = Promise.resolve();

  constructor(toy: Toy, warnings: Warnings) {
    this.toy = toy;
    this.warnings = warnings;
  }

  openFiles(files: File[]): void {
    if (files.length > 0) this.warnings.clear();
    for (const file of files) {
      this.queue = this.queue
        .then(() => this.openFile(file))
        .catch(({ message }: Error) => this.warnings.show(`${file.name}: ${message}`));
    }
  }

  /** Returns whether it held a world, whole or not. */
  openText(text: string): boolean {
    const file = fromWorldText(text);
    if (!file) return false;
    this.warnings.clear();
    this.toy.call("load", [file]);
    return true;
  }

  private async openFile(file: File): Promise<void> {
    if (file.size > mostFileMegabytes * 2 ** 20) {
      throw new Error(`This file is larger than the limit of ${mostFileMegabytes} MiB.`);
    }
    const buffer = await file.arrayBuffer().catch(() => {
      throw new Error("This cannot be read. It may be a folder, or have been moved.");
    });
    const bytes = new Uint8Array(buffer);
    if (isPicture(bytes)) return this.openPicture(bytes);

    const opening = roughText(bytes.subarray(0, sniffedBytes));
    const isScript =
      /\.rhai(\.txt)?$/i.test(file.name) || (/\.txt$/i.test(file.name) && /\bfn\s/.test(opening));
    if (isScript) return this.openPlugin(bytes, file.name);
    const isText = /^[^\n]*world=[\w-]/.test(opening.trimStart());
    this.toy.call("load", [(isText && fromWorldText(roughText(bytes))) || bytes, file.name]);
  }

  private openPlugin(bytes: Uint8Array, fileName: string): void {
    const { ok, name } = this.toy.call("loadPlugin", [bytes, fileName]) as { ok: boolean; name: string };
    if (ok) this.toy.call("setTool", [name]);
  }

  private async openPicture(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    const { data, width, height } = await decodePicture(bytes);
    this.toy.call("loadPicture", [new Uint8Array(data.buffer), width, height]);
  }
}
