// A WebGPU device's resources, by the handle ids that wasm gave them, and the bind groups made of them.
import { allMipLevels, entry, maxUniformBytes, SlotKind, textureFormats } from "./formats.ts";
import { type Pipeline, type PipelineDesc, preparePipeline } from "./pipeline.ts";

export interface TextureDesc {
  format: number;
  width: number;
  height: number;
  depth: number;
  mipLevels: number;
  samples: number;
  renderTarget: boolean;
}

export interface SamplerDesc {
  smooth: boolean;
  mipmap: boolean;
  repeat: boolean;
  anisotropy: number;
  compare: boolean;
}

export class Resources {
  readonly buffers: GPUBuffer[] = [];
  readonly textures: GPUTexture[] = [];
  readonly pipelines: Pipeline[] = [];
  /** For each pipeline, when it can draw at all, and when it is in its final form. */
  readonly compiling: { usable: Promise<void>; final: Promise<void> }[] = [];
  private readonly samplers: GPUSampler[] = [];
  // Both caches are keyed by ids, which are reused. Destroying any resource empties them.
  private readonly views = new Map<string, GPUTextureView>();
  private readonly bindGroups = new Map<string, GPUBindGroup>();
  private readonly device: GPUDevice;

  constructor(device: GPUDevice) {
    this.device = device;
  }

  createBuffer(id: number, role: number, size: number): void {
    const usage = entry([GPUBufferUsage.VERTEX, GPUBufferUsage.INDEX, GPUBufferUsage.UNIFORM], role);
    this.buffers[id] = this.device.createBuffer({ size, usage: usage | GPUBufferUsage.COPY_DST });
  }

  createTexture(id: number, desc: TextureDesc): void {
    const asSource = desc.samples === 1 ? GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST : 0;
    this.textures[id] = this.device.createTexture({
      format: entry(textureFormats, desc.format),
      size: [desc.width, desc.height, desc.depth],
      dimension: desc.depth > 1 ? "3d" : "2d",
      mipLevelCount: desc.mipLevels,
      sampleCount: desc.samples,
      usage: asSource | (desc.renderTarget ? GPUTextureUsage.RENDER_ATTACHMENT : 0),
    });
  }

  createSampler(id: number, desc: SamplerDesc): void {
    const filter = desc.smooth ? "linear" : "nearest";
    const wrap = desc.repeat ? "repeat" : "clamp-to-edge";
    this.samplers[id] = this.device.createSampler({
      minFilter: filter,
      magFilter: filter,
      mipmapFilter: desc.mipmap ? "linear" : "nearest",
      addressModeU: wrap,
      addressModeV: wrap,
      addressModeW: wrap,
      maxAnisotropy: desc.mipmap ? desc.anisotropy : 1,
      compare: desc.compare ? "less-equal" : undefined,
    });
  }

  createPipeline(id: number, desc: PipelineDesc, allowsDraft: boolean): void {
    const compile = preparePipeline(this.device, desc);
    const keep = (pipeline: Pipeline) => {
      this.pipelines[id] = pipeline;
    };
    const keepDraft = (pipeline: Pipeline) => {
      this.pipelines[id] ??= pipeline;
    };
    const draft = desc.hasDraft && allowsDraft ? compile({ IS_FINAL: 0 }).then(keepDraft) : undefined;
    const final = compile().then(keep);
    this.compiling.push({ usable: draft ? Promise.race([draft.catch(() => final), final]) : final, final });
  }

  destroy(resource: GPUBuffer | GPUTexture): void {
    resource.destroy();
    this.views.clear();
    this.bindGroups.clear();
  }

  view(id: number, mipLevel: number): GPUTextureView {
    return cached(this.views, `${id},${mipLevel}`, () => {
      const levels = mipLevel === allMipLevels ? {} : { baseMipLevel: mipLevel, mipLevelCount: 1 };
      return entry(this.textures, id).createView(levels);
    });
  }

  /** `words` has two for each slot: the handle, then a buffer's offset or a texture's mip level. */
  bindGroup(pipelineId: number, words: Int32Array): GPUBindGroup {
    return cached(this.bindGroups, `${pipelineId}:${words.join()}`, () => {
      const { layout, slots } = entry(this.pipelines, pipelineId);
      const entries = slots.map(({ binding, kind }, index) => {
        const [id = 0, detail = 0] = words.subarray(index * 2);
        return { binding, resource: this.resource(kind, id, detail) };
      });
      return this.device.createBindGroup({ layout, entries });
    });
  }

  private resource(kind: number, id: number, detail: number): GPUBindingResource {
    if (kind === SlotKind.sampler || kind === SlotKind.comparisonSampler) return entry(this.samplers, id);
    if (kind !== SlotKind.uniforms) return this.view(id, detail);
    const buffer = entry(this.buffers, id);
    return { buffer, offset: detail, size: Math.min(buffer.size - detail, maxUniformBytes) };
  }
}

function cached<Item>(cache: Map<string, Item>, key: string, make: () => Item): Item {
  const item = cache.get(key) ?? make();
  cache.set(key, item);
  return item;
}
