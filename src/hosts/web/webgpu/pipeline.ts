// Builds a render pipeline, and its bind group layout, from the description that wasm sends.
import { blends, cullModes, depthTests, entry, SlotKind, textureFormats, vertexFormats } from "./formats.ts";

export interface Slot {
  binding: number;
  kind: number;
  samplerBinding: number;
  inVertex: boolean;
  inFragment: boolean;
}

interface VertexLayout {
  stride: number;
  perInstance: boolean;
  attributes: { location: number; format: number; offset: number }[];
}

export interface PipelineDesc {
  name: string;
  wgsl: string;
  hasFragmentStage: boolean;
  slots: Slot[];
  vertexLayouts: VertexLayout[];
  strip: boolean;
  colourFormat: number;
  depthFormat: number;
  samples: number;
  cull: number;
  depthTest: number;
  depthWrite: boolean;
  depthBias: number;
  depthBiasSlope: number;
  blend: number;
  alphaToCoverage: boolean;
  hasDraft: boolean;
}

export interface Pipeline {
  pipeline: GPURenderPipeline;
  layout: GPUBindGroupLayout;
  slots: Slot[];
}

/** A sampler is seen by the stages that see its textures. */
function visibility(slot: Slot, slots: Slot[]): number {
  const users = [slot, ...slots.filter((other) => other.samplerBinding === slot.binding)];
  const vertex = users.some((user) => user.inVertex) ? GPUShaderStage.VERTEX : 0;
  const fragment = users.some((user) => user.inFragment) ? GPUShaderStage.FRAGMENT : 0;
  return vertex | fragment;
}

function resourceLayout(slot: Slot): Partial<GPUBindGroupLayoutEntry> {
  switch (slot.kind) {
    case SlotKind.uniforms:
      return { buffer: {} };
    case SlotKind.sampler:
      return { sampler: {} };
    case SlotKind.comparisonSampler:
      return { sampler: { type: "comparison" } };
    case SlotKind.depthTexture:
      return { texture: { sampleType: "depth" } };
    default:
      return {
        texture: {
          sampleType: slot.samplerBinding < 0 ? "unfilterable-float" : "float",
          viewDimension: slot.kind === SlotKind.texture3d ? "3d" : "2d",
        },
      };
  }
}

function bufferLayout(layout: VertexLayout): GPUVertexBufferLayout {
  return {
    arrayStride: layout.stride,
    stepMode: layout.perInstance ? "instance" : "vertex",
    attributes: layout.attributes.map(({ location, format, offset }) => ({
      shaderLocation: location,
      format: entry(vertexFormats, format),
      offset,
    })),
  };
}

/** Sets the shader's overrides. A browser compiles in the background, and several pipelines at once. */
type Compile = (constants?: Record<string, number>) => Promise<Pipeline>;

export function preparePipeline(device: GPUDevice, desc: PipelineDesc): Compile {
  const { name: label, slots } = desc;
  const module = device.createShaderModule({ label, code: desc.wgsl });
  const layout = device.createBindGroupLayout({
    label,
    entries: slots.map((slot) => ({
      binding: slot.binding,
      visibility: visibility(slot, slots),
      ...resourceLayout(slot),
    })),
  });
  const colourFormat = textureFormats[desc.colourFormat];
  const depthFormat = textureFormats[desc.depthFormat];
  const targets = colourFormat ? [{ format: colourFormat, blend: blends[desc.blend] }] : [];

  const describe = (constants?: Record<string, number>): GPURenderPipelineDescriptor => ({
    label,
    layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
    vertex: { module, entryPoint: "vs_main", constants, buffers: desc.vertexLayouts.map(bufferLayout) },
    fragment: desc.hasFragmentStage ? { module, entryPoint: "fs_main", constants, targets } : undefined,
    primitive: {
      topology: desc.strip ? "triangle-strip" : "triangle-list",
      stripIndexFormat: desc.strip ? "uint32" : undefined,
      cullMode: cullModes[desc.cull],
    },
    depthStencil: depthFormat && {
      format: depthFormat,
      depthCompare: depthTests[desc.depthTest],
      depthWriteEnabled: desc.depthWrite,
      depthBias: desc.depthBias,
      depthBiasSlopeScale: desc.depthBiasSlope,
    },
    multisample: { count: desc.samples, alphaToCoverageEnabled: desc.alphaToCoverage },
  });
  return async (constants) => {
    const pipeline = await device.createRenderPipelineAsync(describe(constants));
    return { pipeline, layout, slots };
  };
}
