// What WebGPU calls each choice in engine/gpu/descriptors.h, in the order of the enums there.

export const textureFormats: (GPUTextureFormat | undefined)[] = [
  undefined,
  "r8unorm",
  "rgba8unorm",
  "r16float",
  "rgba16float",
  "rgba32float",
  "depth32float",
];

export const vertexFormats: GPUVertexFormat[] = [
  "float32",
  "float32x2",
  "float32x3",
  "float32x4",
  "snorm8x4",
  "unorm8x4",
  "snorm16x4",
  "sint16x4",
  "uint8x4",
  "uint16x2",
  "uint16x4",
];

export const cullModes: GPUCullMode[] = ["none", "back", "front"];
export const depthTests: GPUCompareFunction[] = ["always", "less", "less-equal", "equal", "greater"];

const over: GPUBlendComponent = { srcFactor: "one", dstFactor: "one-minus-src-alpha" };
const add: GPUBlendComponent = { srcFactor: "one", dstFactor: "one" };

export const blends: (GPUBlendState | undefined)[] = [
  undefined,
  { color: { srcFactor: "src-alpha", dstFactor: "one-minus-src-alpha" }, alpha: over },
  { color: over, alpha: over },
  { color: add, alpha: add },
  { color: { srcFactor: "dst", dstFactor: "zero" }, alpha: { srcFactor: "zero", dstFactor: "one" } },
];

export const SlotKind = {
  uniforms: 0,
  texture2d: 1,
  texture3d: 2,
  depthTexture: 3,
  sampler: 4,
  comparisonSampler: 5,
} as const;

export const allMipLevels = -1;
export const maxUniformBytes = 16384;

/** The entry of a table or pool that the C++ side has already checked is there. */
export function entry<Item>(table: (Item | undefined)[], index: number): Item {
  const item = table[index];
  if (item === undefined) throw new RangeError(`WebGPU device: no entry ${index}`);
  return item;
}
