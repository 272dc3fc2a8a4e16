import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { after, test } from "node:test";
import { readSource } from "../../tools/shaders/source.ts";
import { translate } from "../../tools/shaders/translate.ts";

const folder = mkdtempSync(join(tmpdir(), "pokeable-shaders-"));
after(() => rmSync(folder, { recursive: true }));

const partPath = join(folder, "part.wgsl");
const includePart = `//#include "${relative(join(import.meta.dirname, "../../src"), partPath)}"\n`;
const vertexStage = "@vertex fn vs_main() -> @builtin(position) vec4f { return vec4f(0); }\n";
const fragmentStage = (colour: string) =>
  `@fragment fn fs_main() -> @location(0) vec4f { return ${colour}; }\n`;
const resources = `@group(0) @binding(1) var grain: texture_2d<f32>;
@group(0) @binding(2) var first: sampler;
@group(0) @binding(3) var second: sampler;
fn by_first() -> vec4f { return textureSample(grain, first, vec2f(0)); } // A remark.
fn by_second() -> vec4f { return textureSample(grain, second, vec2f(0)); }
`;

function translated(part: string, main: string) {
  const path = join(folder, "main.wgsl");
  writeFileSync(partPath, part);
  writeFileSync(path, main);
  return translate(path, readSource(path));
}

test("a part is included once, without comments, and only what is reached is bound", () => {
  const shader = translated(
    resources,
    includePart + includePart + vertexStage + fragmentStage("by_second()"),
  );
  assert.doesNotMatch(shader.wgsl, /remark/);
  assert.deepEqual(
    shader.slots.map((slot) => [slot.binding, slot.samplerBinding]),
    [
      [1, 3],
      [3, -1],
    ],
  );
});

test("a function is shipped only if an entry point can call it, at any remove", () => {
  const nested = "fn outer() -> vec4f { if (true) { return by_second(); } return vec4f(0); }\n";
  const shader = translated(resources + nested, includePart + vertexStage + fragmentStage("outer()"));
  for (const code of [shader.wgsl, shader.glslFragment]) {
    assert.match(code, /by_second\(\) (-> vec4f )?\{/);
    assert.doesNotMatch(code, /by_first/);
  }
});

test("an error names the file and line that it is in", () => {
  assert.throws(() => translated("\nconst a = nothing;\n", vertexStage + includePart), /part\.wgsl:2:/);
  assert.throws(() => translated(resources, `${includePart}const a = nothing;`), /main\.wgsl:2:/);
  assert.throws(() => translated("", '\n//#include "absent.wgsl"'), /main\.wgsl:2: .*absent/);
});

test("a texture read through a different sampler in each stage is refused", () => {
  const sampling = vertexStage.replace("vec4f(0)", "textureSampleLevel(grain, first, vec2f(0), 0)");
  const main = includePart + sampling + fragmentStage("by_second()");
  assert.throws(() => translated(resources, main), /grain is read through two samplers/);
});
