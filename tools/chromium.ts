// Finds Chromium, and knows the flags that give each renderer.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";
import { softwareMesa } from "./mesa.ts";

const offline = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
const swiftShader = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--enable-unsafe-webgpu"];
const vulkan = [
  "--ignore-gpu-blocklist",
  "--enable-gpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
];

const vulkanHardware = ["--use-angle=vulkan", "--enable-features=Vulkan", "--disable-vulkan-surface"];

/** It keeps what it compiles, where SwiftShader takes up to eight seconds over a toy's shaders on every load. */
const mesa = ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu", "--disable-gpu-compositing"];

/** All but the first draw in software. */
const flags = {
  /** Both renderers on the machine's GPU. With none, Chromium quietly falls back to software. */
  gpu: [
    "--enable-gpu",
    "--ignore-gpu-blocklist",
    "--enable-unsafe-webgpu",
    ...(process.platform === "linux" ? vulkanHardware : []),
  ],
  webgpu: [...swiftShader, ...vulkan],
  /** navigator.gpu exists but has no adapter, so a page takes its real fallback. */
  webgl2: [],
  /** The same, but through Mesa on Linux. */
  quickWebgl2: process.platform === "linux" ? mesa : [],
  /** WebGPU gives a device, and loses it at the first present. */
  doomedWebgpu: swiftShader,
};

export type Graphics = keyof typeof flags;

/** That environment variable overrides the search. */
export function findProgram(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable} to its path.`);
  return found;
}

export function launchOptions(graphics: Graphics): LaunchOptions {
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  const env = graphics === "quickWebgl2" ? { ...process.env, ...softwareMesa } : process.env;
  return { executablePath, args: [...offline, ...flags[graphics]], env };
}
