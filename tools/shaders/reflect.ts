// Finds which resources a shader uses, what GLSL calls them, and which sampler goes with each texture.
import { ShaderError } from "./source.ts";

/** Mirrors gpu::ShaderSlot. */
export interface Slot {
  binding: number;
  kind: string;
  samplerBinding: number;
  vertexName: string | undefined;
  fragmentName: string | undefined;
}

interface Resource {
  binding: number;
  kind: string;
}

const kindsByType: Record<string, string> = {
  "texture_2d<f32>": "texture_2d",
  "texture_3d<f32>": "texture_3d",
  texture_depth_2d: "depth_texture",
  sampler: "sampler",
  sampler_comparison: "comparison_sampler",
};

const isSampler = (resource: Resource) => resource.kind.endsWith("sampler");
const isTexture = (resource: Resource) => resource.kind.includes("texture");

function declaredResources(wgsl: string): Map<string, Resource> {
  const resources = new Map<string, Resource>();
  const declaration = /@group\((\d+)\)\s*@binding\((\d+)\)\s*var(<uniform>)?\s+(\w+): ([^;]+);/g;
  for (const [, group, binding, uniform, name = "", type = ""] of wgsl.matchAll(declaration)) {
    const kind = uniform ? "uniforms" : kindsByType[type];
    if (group !== "0") throw new ShaderError(`${name} is not in @group(0)`);
    if (kind === undefined) throw new ShaderError(`${name} has the unsupported type ${type}`);
    resources.set(name, { binding: Number(binding), kind });
  }
  return resources;
}

/** GL binds one sampler to each texture. A pair shows wherever a call is given `texture, sampler`. */
function samplersByTexture(code: string, resources: Map<string, Resource>): Map<Resource, Resource> {
  const pairs = new Map<Resource, Resource>();
  for (const [name, sampler] of resources) {
    if (!isSampler(sampler)) continue;
    for (const [, before = ""] of code.matchAll(new RegExp(`(?:(\\w+), |[( ])${name}(?=[,)])`, "g"))) {
      const texture = resources.get(before);
      if (!texture || !isTexture(texture)) {
        throw new ShaderError(`pass the sampler ${name} directly after the global texture that it samples`);
      }
      if ((pairs.get(texture) ?? sampler) !== sampler) {
        throw new ShaderError(`${before} is read through two samplers, and WebGL2 allows one`);
      }
      pairs.set(texture, sampler);
    }
  }
  return pairs;
}

function glslName(glsl: string, resource: Resource): string | undefined {
  const variable = `_group_0_binding_${resource.binding}_[vf]s`;
  const pattern = isTexture(resource) ? `(${variable})` : `uniform (\\w+) \\{[^}]*${variable}`;
  return new RegExp(pattern).exec(glsl)?.[1];
}

/** `wgsl` is naga's own output, whose layout is regular enough to read with patterns. It has no unused function. */
export function reflect(wgsl: string, glslVertex: string, glslFragment: string): Slot[] {
  const resources = declaredResources(wgsl);
  const samplers = samplersByTexture(wgsl, resources);
  const usedSamplers = new Set(samplers.values());
  const slots: Slot[] = [];
  for (const resource of resources.values()) {
    const vertexName = glslName(glslVertex, resource);
    const fragmentName = glslName(glslFragment, resource);
    if (!vertexName && !fragmentName && !usedSamplers.has(resource)) continue;
    if (slots.some((slot) => slot.binding === resource.binding)) {
      throw new ShaderError(`two resources in use share @binding(${resource.binding})`);
    }
    slots.push({
      ...resource,
      samplerBinding: samplers.get(resource)?.binding ?? -1,
      vertexName,
      fragmentName,
    });
  }
  return slots;
}
