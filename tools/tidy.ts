// Usage: node tools/tidy.ts BUILD_FOLDER... [-- PATH_PREFIX...]
// Runs clang-tidy on every source file of those builds, in parallel, each under the first build that has it.
// A file is skipped if it passed before with the same flags, checks and headers. Build first: the list of
// headers is Ninja's.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { promisify } from "node:util";

interface Unit {
  directory: string;
  command: string;
  file: string;
}

const root = resolve(import.meta.dirname, "..");
const passes = join(root, "build/tidy-passes");
// From version 22 it skips the libraries' headers, which would take most of its time.
const clangTidy = process.env.CLANG_TIDY ?? "clang-tidy-22";
const run = promisify(execFile);
const precompiledHeaders = new Map<string, Promise<unknown>>();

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

/** A unit's flags, without its compiler, its file or its output. */
function flagsOf(unit: Unit): string[] {
  const words = execFileSync("xargs", ["printf", "%s\\n"], { input: unit.command, encoding: "utf8" }).split(
    "\n",
  );
  // clang-tidy knows the wasm target by a newer name than the compiler does, and would warn of it.
  return [...words.slice(1, words.indexOf("-o")), "-Wno-deprecated"];
}

/** The build's precompiled header suits only its own compiler, so this makes a twin with clang-tidy's. */
async function twinOf(header: string, unit: Unit): Promise<string> {
  const twin = `${header}.tidy`;
  const recipe = units.find((other) => other.file === header.replace(/pch$/, "cxx"));
  if (recipe && !precompiledHeaders.has(header)) {
    const path = execFileSync("which", [clangTidy], { encoding: "utf8" }).trim();
    const compiler = join(dirname(realpathSync(path)), "clang++");
    const args = [...flagsOf(recipe), "-o", twin, "-c", recipe.file];
    precompiledHeaders.set(header, run(compiler, args, { cwd: unit.directory }));
  }
  await precompiledHeaders.get(header);
  return twin;
}

async function check(unit: Unit): Promise<void> {
  const pass = join(passes, fingerprint(unit));
  if (existsSync(pass)) return;
  console.log(`clang-tidy ${relative(root, unit.file)}`);
  try {
    const flags = await Promise.all(
      flagsOf(unit).map((flag) => (flag.endsWith(".pch") ? twinOf(flag, unit) : flag)),
    );
    await run(clangTidy, ["--quiet", unit.file, "--", ...flags], { cwd: unit.directory });
    writeFileSync(pass, "");
  } catch (error) {
    console.error((error as { stdout?: string }).stdout || error);
    process.exitCode = 1;
  }
}

const args = process.argv.slice(2);
const divider = args.includes("--") ? args.indexOf("--") : args.length;
const prefixes = args.slice(divider + 1).map((prefix) => resolve(prefix));
const units = unitsOf(args.slice(0, divider));
const queue = units
  .filter((unit) => !unit.file.includes("cmake_pch"))
  .filter((unit) => prefixes.length === 0 || prefixes.some((prefix) => unit.file.startsWith(prefix)));

async function drainQueue(): Promise<void> {
  for (let unit = queue.pop(); unit; unit = queue.pop()) await check(unit);
}

mkdirSync(passes, { recursive: true });
await Promise.all(Array.from({ length: availableParallelism() }, drainQueue));
