// Opens a built page in a sandboxed iframe, as a site would embed it. Tests and contact sheets share this.
import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Frame, Page } from "@playwright/test";

export const projectRoot = resolve(import.meta.dirname, "..");

export type ToyState = Record<string, unknown>;
type Hooks = Record<string, (...args: unknown[]) => unknown>;

export class ToyPage {
  readonly page: Page;
  /** Console errors, GPU warnings, exceptions and requests. A good page leaves this empty. */
  readonly problems: string[] = [];
  private readonly ownUrls = new Set<string>();

  constructor(page: Page) {
    this.page = page;
    page.on("pageerror", (error) => this.problems.push(`exception: ${error.message}`));
    page.on("console", (message) => {
      // Chromium reports GL errors, and WGSL ones, as warnings.
      const isGpuError = /INVALID_|OUT_OF_MEMORY|WGSL|\[Invalid /.test(message.text());
      if (message.type() === "error" || isGpuError) this.problems.push(`console: ${message.text()}`);
    });
    page.on("request", (request) => {
      if (!this.ownUrls.has(request.url())) this.problems.push(`request: ${request.url()}`);
    });
  }

  /** The toy's document. */
  get frame(): Frame {
    const frame = this.page.mainFrame().childFrames()[0];
    if (!frame) throw new Error("no toy is open");
    return frame;
  }

  /** `path` is relative to the project, as in "dist/kinetic-sand.html". Does not wait for a picture. */
  async load(path: string, query = "test=1"): Promise<void> {
    const toyUrl = `${pathToFileURL(join(projectRoot, path))}?${query}`;
    const folder = join(projectRoot, "build/embeds");
    const embed = join(folder, `${randomUUID()}-${basename(path)}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      embed,
      `<!doctype html><meta name="viewport" content="width=device-width">
      <iframe sandbox="allow-scripts allow-pointer-lock" src="${toyUrl.replaceAll("&", "&amp;")}"
        style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`,
    );
    this.ownUrls.add(toyUrl).add(pathToFileURL(embed).href);
    await this.page.goto(pathToFileURL(embed).href);
    rmSync(embed);
  }

  /** Loads the page and waits for its first frame. */
  async open(path: string, query = "test=1"): Promise<void> {
    await this.load(path, query);
    try {
      await this.frame.waitForSelector("html[data-ready='1']", { state: "attached", timeout: 90_000 });
    } catch (cause) {
      throw new Error(`${path} drew no frame.\n${this.problems.join("\n")}`, { cause });
    }
  }

  /** Calls a hook of window.__toy. */
  call<Result = unknown>(hook: string, ...args: unknown[]): Promise<Result> {
    const invoke = ([name, values]: [string, unknown[]]) => {
      const run = (window as unknown as { __toy: Hooks }).__toy[name];
      if (!run) throw new Error(`window.__toy has no ${name}`);
      return run(...values);
    };
    return this.frame.evaluate(invoke, [hook, args] as [string, unknown[]]) as Promise<Result>;
  }

  state<State = ToyState>(): Promise<State> {
    return this.call("state");
  }

  /** A PNG of the current state. The page must have been opened with test=1. */
  async picture(): Promise<Buffer> {
    // A slow frame can be the last to reach the screen, so any fade has to be over before it.
    await this.frame.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (animation instanceof CSSTransition) animation.finish();
      }
    });
    await this.call("frame");
    return this.screenshot();
  }

  /** A PNG of the frame that was last drawn. It needs no hook. */
  async screenshot(): Promise<Buffer> {
    // The toy's frame has a process of its own, whose picture reaches the page around it a refresh later.
    await this.frame.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return this.page.screenshot({ animations: "disabled", timeout: 90_000 });
  }
}
