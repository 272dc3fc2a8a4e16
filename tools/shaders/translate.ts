// Turns one WGSL source into the C++ definition of a gpu::Shader.
import { NagaError, parseWgsl, validate, writeGlsl, writeWgsl } from "naga-wasm";
import { withoutUnusedFunctions } from "./prune.ts";
import { reflect, type Slot } from "./reflect.ts";
import { locateReport, ShaderError, type Source } from "./source.ts";

export interface Translation {
  wgsl: string;
  glslVertex: string;
  glslFragment: string;
  hasFragmentStage: boolean;
  slots: Slot[];
}

/** GL cannot link a program without a fragment stage. */
const emptyFragmentStage = "#version 300 es\nvoid main() {}";

const compact = (code: string) => code.replace(/\s*\n\s*/g, "\n").trim();

/** GL has no overrides, and takes each one's default. */
const withDefaults = (wgsl: string) => wgsl.replace(/\boverride\b/g, "const");

export function hasEntryPoint(source: Source, name: string): boolean {
  return new RegExp(`\\bfn\\s+${name}\\b`).test(source.text);
}

export function translate(path: string, source: Source): Translation {
  try {
    // The whole is checked first, so that errors name the right lines.
    validate(parseWgsl(source.text));
    const wgsl = withoutUnusedFunctions(source.text);
    const module = parseWgsl(withDefaults(wgsl));
    const info = validate(module);
    const version = "300 es";
    const hasFragmentStage = hasEntryPoint(source, "fs_main");
    const glslVertex = compact(writeGlsl(module, info, { version, stage: "vertex", entryPoint: "vs_main" }));
    const glslFragment = hasFragmentStage
      ? compact(writeGlsl(module, info, { version, stage: "fragment", entryPoint: "fs_main" }))
      : emptyFragmentStage;
    const slots = reflect(writeWgsl(module, info), glslVertex, glslFragment);
    return { wgsl: compact(wgsl), glslVertex, glslFragment, hasFragmentStage, slots };
  } catch (error) {
    if (error instanceof NagaError)
      throw new ShaderError(`${path}: ${locateReport(error.formatted, source)}`);
    if (error instanceof ShaderError) throw new ShaderError(`${path}: error: ${error.message}`);
    throw error;
  }
}

function slotInitialiser(slot: Slot): string {
  const names = [slot.vertexName, slot.fragmentName].map((name) => (name ? `"${name}"` : "nullptr"));
  return `    {${slot.binding}, gpu::SlotKind::${slot.kind}, ${slot.samplerBinding}, ${names.join(", ")}},\n`;
}

export function cppDefinition(name: string, shader: Translation): string {
  const literal = (code: string) => `R"shader(${code})shader"sv`;
  return `inline constexpr std::array<gpu::ShaderSlot, ${shader.slots.length}> ${name}_slots{{
${shader.slots.map(slotInitialiser).join("")}}};
inline constexpr gpu::Shader ${name}{
    "${name}",
    ${literal(shader.wgsl)},
    ${literal(shader.glslVertex)},
    ${literal(shader.glslFragment)},
    ${shader.hasFragmentStage},
    ${name}_slots};
`;
}
