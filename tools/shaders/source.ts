// Reads a WGSL file with the parts it includes, and remembers where each line came from.
import { existsSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";

const includeRoot = resolve(import.meta.dirname, "../../src");
const includeLine = /^\s*\/\/#include\s+"([^"]+)"/;

export class ShaderError extends Error {}

export interface Source {
  /** Without comments, one line for each entry of `origins`. */
  text: string;
  /** "file:line" */
  origins: string[];
  files: Set<string>;
}

export function readSource(path: string): Source {
  const lines: string[] = [];
  const origins: string[] = [];
  const files = new Set<string>();

  function append(file: string): void {
    if (files.has(file)) return;
    files.add(file);
    for (const [index, line] of readFileSync(file, "utf8").split("\n").entries()) {
      const origin = `${relative(process.cwd(), file)}:${index + 1}`;
      const part = includeLine.exec(line)?.[1];
      if (part === undefined) {
        lines.push(line);
        origins.push(origin);
      } else if (existsSync(join(includeRoot, part))) {
        append(join(includeRoot, part));
      } else {
        throw new ShaderError(`${origin}: error: there is no "${part}" under src/`);
      }
    }
  }

  append(resolve(path));
  const keepLineBreaks = (comment: string) => comment.replace(/[^\n]/g, "");
  return { text: lines.join("\n").replace(/\/\/.*|\/\*[\s\S]*?\*\//g, keepLineBreaks), origins, files };
}

/** Rewrites naga's report, whose lines count through the joined text, to name real files and lines. */
export function locateReport(report: string, source: Source): string {
  const originOf = (line: string) => source.origins[Number(line) - 1] ?? "";
  const lineNumberOf = (line: string) => originOf(line).replace(/.*:/, "");
  return report
    .replace(/wgsl:(\d+)/g, (_, line: string) => originOf(line))
    .replace(/^ *(\d+)(?= │)/gm, (gutter, line: string) => lineNumberOf(line).padStart(gutter.length));
}
