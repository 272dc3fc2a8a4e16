// Usage: node tools/tidy.ts BUILD_FOLDER... [-- PATH_PREFIX...]
// Runs clang-tidy on every source file of those builds, in parallel, each under the first build that has it.
// A file is skipped if it passed before with the same flags, checks and headers. Build first: the list of
// headers is Ninja's.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative, resolve } from "node:path";
import { promisify } from "node:util";

interface Unit {
  directory: string;
  command: string;
  file: string;
}

const root = resolve(import.meta.dirname, "..");
const passes = join(root, "build/tidy-passes");
const clangTidy = process.env.CLANG_TIDY ?? "clang-tidy-19";

function unitsOf(builds: string[]): Unit[] {
  const units = new Map<string, Unit>();
  for (const build of builds) {
    const listed: Unit[] = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));
    for (const unit of listed) units.set(unit.file, units.get(unit.file) ?? unit);
  }
  return [...units.values()];
}

function fingerprint(unit: Unit): string {
  const object = / -o (\S+)/.exec(unit.command)?.[1] ?? "";
  const listing = execFileSync("ninja", ["-C", unit.directory, "-t", "deps", object], { encoding: "utf8" });
  const headers = listing.split("\n").map((line) => line.trim());
  const ownHeaders = headers.filter((path) => path.startsWith(root) && existsSync(path));
  const hash = createHash("sha256").update(unit.command);
  for (const path of [join(root, ".clang-tidy"), unit.file, ...ownHeaders]) hash.update(readFileSync(path));
  return hash.digest("hex");
}

async function check(unit: Unit): Promise<void> {
  const pass = join(passes, fingerprint(unit));
  if (existsSync(pass)) return;
  console.log(`clang-tidy ${relative(root, unit.file)}`);
  try {
    await promisify(execFile)(clangTidy, ["--quiet", "-p", unit.directory, unit.file]);
    writeFileSync(pass, "");
  } catch (error) {
    console.error((error as { stdout?: string }).stdout || error);
    process.exitCode = 1;
  }
}

const args = process.argv.slice(2);
const divider = args.includes("--") ? args.indexOf("--") : args.length;
const prefixes = args.slice(divider + 1).map((prefix) => resolve(prefix));
const queue = unitsOf(args.slice(0, divider))
  .filter((unit) => !unit.file.includes("cmake_pch"))
  .filter((unit) => prefixes.length === 0 || prefixes.some((prefix) => unit.file.startsWith(prefix)));

async function drainQueue(): Promise<void> {
  for (let unit = queue.pop(); unit; unit = queue.pop()) await check(unit);
}

mkdirSync(passes, { recursive: true });
await Promise.all(Array.from({ length: availableParallelism() }, drainQueue));
