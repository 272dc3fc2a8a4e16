// Runs the desktop program on a virtual X server of its own, and works it with real mouse and key events.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { PNG } from "pngjs";
import { softwareMesa } from "./mesa.ts";
import { projectRoot } from "./toy-page.ts";

export const builtProgram = join(projectRoot, "build/native/pokeable");

export type Point = [x: number, y: number];

/** What the `window` hook gives. Its corner is in pixels, and all else in points. */
export interface WindowState {
  toy: string;
  x: number;
  y: number;
  width: number;
  height: number;
  scale: number;
  warnings: string[];
  widgets: Record<string, [left: number, top: number, right: number, bottom: number]>;
}

export interface Launch {
  program?: string;
  environment?: Record<string, string>;
}

/** One window is open at a time. */
const findWindow = ["search", "--onlyvisible", "--class", "pokeable"];

const linesOf = (stream: Readable) => createInterface({ input: stream })[Symbol.asyncIterator]();

async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, "close");
}

/** A screen, and a home folder for the programs on it. */
export class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), "pokeable-desktop-"));
  private readonly children: ChildProcess[] = [];
  private display = "";

  static async start(size = "1280x960", dpi = 96): Promise<Desktop> {
    const desktop = new Desktop();
    writeFileSync(join(desktop.home, ".Xdefaults"), `Xft.dpi: ${dpi}\n`);
    const screen = ["-screen", "0", `${size}x24`, "-fbdir", desktop.home];
    const server = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", ...screen], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    desktop.children.push(server);
    const { value: number } = await linesOf(server.stdout).next();
    if (number === undefined) throw new Error("Xvfb did not start");
    desktop.display = `:${number}`;
    return desktop;
  }

  /** Resolves once the window has drawn, and has the keyboard. */
  async open(args: string[], { program = builtProgram, environment }: Launch = {}): Promise<DesktopWindow> {
    const child = spawn(program, ["--hooks", ...args], {
      cwd: this.home,
      env: { ...this.environment(), ...environment },
    });
    this.children.push(child);
    const window = new DesktopWindow(this, child);
    await window.call("frame");
    this.xdotool(...findWindow, "windowfocus", "--sync");
    await window.call("frame");
    return window;
  }

  xdotool(...args: (string | number)[]): void {
    execFileSync("xdotool", args.map(String), { env: this.environment() });
  }

  /** Xvfb keeps its screen as an XWD file: a header, a colour map, and rows of blue, green, red and padding. */
  picture([left, top]: Point, [width, height]: Point): Buffer {
    const dump = readFileSync(join(this.home, "Xvfb_screen0"));
    const rowBytes = dump.readUInt32BE(48);
    const pixels = dump.subarray(dump.readUInt32BE(0) + 12 * dump.readUInt32BE(76));
    const png = new PNG({ width, height });
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const rgb = pixels.readUIntLE((top + y) * rowBytes + 4 * (left + x), 3);
        png.data.writeUInt32BE(rgb * 256 + 255, 4 * (y * width + x));
      }
    }
    return PNG.sync.write(png);
  }

  async close(): Promise<void> {
    for (const child of this.children.toReversed()) await stop(child);
    rmSync(this.home, { recursive: true });
  }

  /** With no audio device, and with the shaders that earlier runs have compiled. */
  environment(): Record<string, string | undefined> {
    return {
      PATH: process.env.PATH,
      HOME: this.home,
      DISPLAY: this.display,
      SDL_AUDIODRIVER: "none",
      ...softwareMesa,
    };
  }
}

export class DesktopWindow {
  /** What it has written to its standard error. */
  errors = "";
  private readonly desktop: Desktop;
  private readonly child: ChildProcess;
  private readonly replies: AsyncIterator<string>;

  constructor(desktop: Desktop, child: ChildProcess & { stdout: Readable; stderr: Readable }) {
    this.desktop = desktop;
    this.child = child;
    this.replies = linesOf(child.stdout);
    child.stderr.on("data", (text) => {
      this.errors += text;
    });
    // A program that has ended is reported by `call`.
    child.stdin?.on("error", () => {});
  }

  async call<Result = unknown>(hook: string, ...args: unknown[]): Promise<Result> {
    this.child.stdin?.write(`${JSON.stringify([hook, ...args])}\n`);
    const { value: line } = await this.replies.next();
    if (line === undefined) throw new Error(`the program has ended.\n${this.errors}`);
    const reply = JSON.parse(line);
    if ("error" in reply) throw new Error(reply.error);
    return reply.value;
  }

  /** Once every event so far has had its effect. */
  async state(): Promise<WindowState> {
    await this.call("frame");
    return this.call("window");
  }

  async picture(): Promise<Buffer> {
    const { x, y, width, height, scale } = await this.state();
    return this.desktop.picture([x, y], [Math.round(width * scale), Math.round(height * scale)]);
  }

  async moveTo([across, down]: Point): Promise<void> {
    const { x, y, scale } = await this.call<WindowState>("window");
    this.desktop.xdotool("mousemove", Math.round(x + across * scale), Math.round(y + down * scale));
  }

  /** A frame passes at each of the `steps`. */
  async drag(from: Point, to: Point, { steps = 6, button = 1 } = {}): Promise<void> {
    await this.moveTo(from);
    this.desktop.xdotool("mousedown", button);
    for (let step = 1; step <= steps; step++) {
      const along = (axis: 0 | 1) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      await this.moveTo([along(0), along(1)]);
    }
    this.desktop.xdotool("mouseup", button);
    await this.call("frame");
  }

  /** `share` is how far across the widget to click. */
  async click(widget: string, share = 0.5): Promise<void> {
    const { widgets } = await this.state();
    const [left, top, right, bottom] = widgets[widget] ?? [];
    if (left === undefined || top === undefined || right === undefined || bottom === undefined) {
      throw new Error(`"${widget}" is not in view, but these are: ${Object.keys(widgets).join(", ")}`);
    }
    await this.moveTo([left + share * (right - left), (top + bottom) / 2]);
    this.desktop.xdotool("click", 1);
    await this.call("frame");
  }

  /** As xdotool spells them: "2", "space", "ctrl+z". */
  async press(...keys: string[]): Promise<void> {
    this.desktop.xdotool("key", ...keys);
    await this.call("frame");
  }

  async type(text: string): Promise<void> {
    this.desktop.xdotool("type", text);
    await this.call("frame");
  }

  async resize([width, height]: Point): Promise<void> {
    this.desktop.xdotool(...findWindow, "windowsize", "--sync", width, height);
    await this.call("frame");
  }

  /** With its own key. Returns its exit status. */
  async quit(): Promise<number | null> {
    const closed = once(this.child, "close");
    this.desktop.xdotool("key", "ctrl+q");
    return (await closed)[0];
  }
}
