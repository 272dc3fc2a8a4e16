// Fixtures for the desktop program: a folder to run its commands in, and a screen for its window.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { builtProgram, Desktop } from "../../tools/desktop-window.ts";
import { softwareMesa } from "../../tools/mesa.ts";
import { test as base, expect } from "../browser/harness.ts";

export { expect };
export const toys = ["kinetic-sand", "tearable-jelly", "falling-sand"];

/** It has no display. */
export class Shell {
  readonly folder = mkdtempSync(join(tmpdir(), "pokeable-shell-"));
  readonly options = {
    cwd: this.folder,
    env: {
      PATH: process.env.PATH,
      HOME: this.folder,
      ...softwareMesa,
    },
  };

  path(name: string) {
    return join(this.folder, name);
  }

  /** `pokeable` in the line is the built program. */
  run(line: string) {
    const script = `pokeable() { "$0" "$@"; }; ${line}`;
    const { status, stdout, stderr } = spawnSync("bash", ["-c", script, builtProgram], {
      ...this.options,
      encoding: "utf8",
    });
    return { status, stdout, stderr };
  }

  /** The line must succeed without a complaint. */
  output(line: string) {
    const { status, stdout, stderr } = this.run(line);
    expect({ status, stderr }, line).toEqual({ status: 0, stderr: "" });
    return stdout;
  }
}

export const test = base.extend<{ shell: Shell; desktop: Desktop }>({
  shell: async ({ browserName: _ }, use) => {
    const shell = new Shell();
    await use(shell);
    rmSync(shell.folder, { recursive: true });
  },
  desktop: async ({ browserName: _ }, use) => {
    const desktop = await Desktop.start();
    await use(desktop);
    await desktop.close();
  },
});

export function snowScript(update = "powder(x, y);") {
  return `fn info() { #{ name: "Snow", color: [236, 242, 255] } }\nfn update(x, y) { ${update} }\n`;
}
