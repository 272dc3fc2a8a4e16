// The ways out of the page: a file, a picture and a link. Where a sandbox would drop one without a word, the
// page says so and shows it instead.
import type { HandOver } from "../interface/dock/hand-over.ts";
import type { Toy } from "../toy.ts";
import { drawingOf } from "./pictures.ts";
import { hasStorage, pageName } from "./storage.ts";
import { toWorldText } from "./world-text.ts";

/** Chromium opens no longer address than 2 MiB, and Firefox none longer than this. */
const longestLink = 1024 * 1024;
const downloadLifeMs = 60_000;

const isFramed = () => window !== top;
/** A sandbox that allows storage cannot be told from any other frame. */
const isSandboxed = () => isFramed() && !hasStorage();

function download(contents: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents) });
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), downloadLifeMs);
}

export class Sharer {
  private readonly toy: Toy;
  private readonly handOver: HandOver;
  private readonly announce: (text: string) => void;

  constructor(toy: Toy, handOver: HandOver, announce: (text: string) => void) {
    this.toy = toy;
    this.handOver = handOver;
    this.announce = announce;
  }

  saveWorld(): void {
    const file = this.toy.call("save", []) as Uint8Array<ArrayBuffer>;
    const advice = "Copy the world as text, and paste it into this toy to open it again.";
    if (!this.deliver(new Blob([file]), "sand")) {
      this.handOver.offerText("Save world", `${this.excuse()} ${advice}`, toWorldText(file));
    }
  }

  async exportPicture(): Promise<void> {
    const canvas = this.photograph();
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (png && this.deliver(png, "png")) return;
    const advice = "Right-click the picture, or hold a finger on it, to save or copy it.";
    this.handOver.offerPicture("Export PNG", `${this.excuse()} ${advice}`, canvas.toDataURL());
  }

  async copyLink(): Promise<void> {
    const text = toWorldText(this.toy.call("save", []) as Uint8Array);
    const link = `${location.href.split("#")[0]}#${text}`;
    if (link.length > longestLink) {
      const advice = "This world is too large for a link. Save it as a file, or copy it as text.";
      return this.handOver.offerText("Copy link", advice, text);
    }
    try {
      if (isSandboxed()) throw new Error("a sandbox refuses the clipboard");
      await navigator.clipboard.writeText(link);
      this.announce("Link copied. The whole world is in it.");
    } catch {
      this.handOver.offerText("Copy link", "The whole world is in this link. Copy it from here.", link);
    }
  }

  /** Returns whether it has surely been handed to the browser. */
  private deliver(contents: Blob, extension: string): boolean {
    if (isSandboxed()) return false;
    const { tick } = this.toy.call("inspect", []) as { tick: number };
    download(contents, `${pageName()}-${tick}.${extension}`);
    return !isFramed();
  }

  private excuse(): string {
    if (isSandboxed()) return "This page is in a sandbox, which blocks downloads.";
    return "If nothing was downloaded, the site around this page has blocked it.";
  }

  /** As much of the world as is in view. A canvas holds its frame only until this task ends. */
  private photograph(): HTMLCanvasElement {
    const screen = document.querySelector<HTMLCanvasElement>(".stage canvas");
    if (!screen) throw new Error("there is no picture yet");
    const { width, height } = this.toy.call("state", []) as { width: number; height: number };
    const { cellSize } = this.toy.call("inspect", []) as { cellSize: number };
    const [middleX = 0, middleY = 0] = this.toy.call("project", [0, 0]) as number[];
    const span = (middle: number, cells: number, cssPixels: number, pixels: number) => {
      const edges = [0, cells].map((cell) => ((middle + (cell - 0.5) * cellSize) * pixels) / cssPixels);
      const [start = 0, end = 0] = edges.map((edge) => Math.min(Math.max(Math.round(edge), 0), pixels));
      return { start, length: end - start };
    };
    const across = span(middleX, width, innerWidth, screen.width);
    const down = span(middleY, height, innerHeight, screen.height);
    const context = drawingOf(across.length, down.length);
    this.toy.draw();
    context.drawImage(screen, -across.start, -down.start);
    return context.canvas;
  }
}
