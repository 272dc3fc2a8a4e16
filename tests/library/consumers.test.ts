// Builds examples/ as a project of its own, in both ways, with GCC and with none of the pages' tools in reach.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { projectRoot } from "../../tools/toy-page.ts";

const scratch = mkdtempSync(join(tmpdir(), "pokeable-library-"));
const examples = join(scratch, "examples");
cpSync(join(projectRoot, "examples"), examples, { recursive: true });
after(() => rmSync(scratch, { recursive: true }));

/** A folder of links to every program on the PATH but Node.js and LLVM's. */
function plainTools() {
  const tools = join(scratch, "tools");
  mkdirSync(tools);
  const found = new Map<string, string>();
  for (const folder of (process.env.PATH ?? "").split(delimiter).toReversed()) {
    try {
      for (const name of readdirSync(folder)) found.set(name, join(folder, name));
    } catch {
      // A PATH may name folders that are not there.
    }
  }
  for (const [name, path] of found) {
    if (!/^(node|npm|npx|clang|wasm|lld|llvm)/.test(name)) symlinkSync(path, join(tools, name));
  }
  return tools;
}

const environment = { PATH: plainTools(), CXX: "g++", HOME: scratch };

function run(program: string, ...args: string[]) {
  return execFileSync(program, args, { env: environment, cwd: scratch, encoding: "utf8" });
}

function buildExamples(name: string, target: string, ...options: string[]) {
  const folder = join(scratch, name);
  run("cmake", "-S", examples, "-B", folder, "-G", "Ninja", ...options);
  run("cmake", "--build", folder, "--target", target, "--parallel", "1");
  return folder;
}

const ownOutput = (example: string) => run(join(projectRoot, "build/native/tests/library/examples", example));

test("the examples do what they say", () => {
  const [before, after] = [...ownOutput("slice_loaf").matchAll(/([\d.]+) cm high, (\d+) cm3/g)];
  assert.ok(Number(after?.[1]) < Number(before?.[1]) - 1, "the slice has fallen");
  assert.equal(after?.[2], before?.[2]);
  assert.equal(ownOutput("tear_jelly").match(/A piece/g)?.length, 2);
  assert.match(ownOutput("boil_lake"), /Steam: [1-9]\d*, stone: [1-9]/);
});

test("find_package finds an installed library that has been moved, and that links no graphics", () => {
  run("cmake", "--install", join(projectRoot, "build/native"), "--component", "library", "--prefix", "first");
  run("mv", "first", "prefix");
  const folder = buildExamples("installed", "all", `-DCMAKE_PREFIX_PATH=${join(scratch, "prefix")}`);
  for (const example of ["slice_loaf", "tear_jelly", "boil_lake"]) {
    assert.equal(run(join(folder, example)), ownOutput(example));
  }
  assert.doesNotMatch(readFileSync(join(folder, "build.ninja"), "utf8"), /GLES|EGL|SDL|-Werror|borrowed/);
});

test("FetchContent builds the library from a git URL, and it gives the same hash", () => {
  const repository = join(scratch, "repository");
  for (const part of ["CMakeLists.txt", "cmake", "include", "src"]) {
    cpSync(join(projectRoot, part), join(repository, part), { recursive: true });
  }
  const git = (...args: string[]) => run("git", "-C", repository, ...args);
  git("init", "--initial-branch=main");
  git("add", ".");
  git("-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "--message=Copy");

  // One example, unoptimised, keeps the build short.
  const folder = buildExamples(
    "fetched",
    "boil_lake",
    `-DPOKEABLE_GIT=${pathToFileURL(repository)}`,
    "-DCMAKE_BUILD_TYPE=None",
  );
  assert.equal(run(join(folder, "boil_lake")), ownOutput("boil_lake"));
  assert.doesNotMatch(readFileSync(join(folder, "CMakeCache.txt"), "utf8"), /POKEABLE_NODE|GTest|GLES|SDL/);
});
