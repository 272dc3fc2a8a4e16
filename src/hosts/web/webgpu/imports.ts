// The WebGPU device, as the functions that hosts/wasm/webgpu_device.cpp imports. Calls arrive checked.
import type { Heap } from "../heap.ts";
import type { CompileStage } from "../renderer.ts";
import { entry } from "./formats.ts";
import { createPresenter, type Presenter } from "./presenter.ts";
import { Resources } from "./resources.ts";

export interface WebGpuImports {
  functions: WebAssembly.ModuleImports;
  use(device: GPUDevice, context: GPUCanvasContext, allowsDrafts: boolean): void;
  /** Resolves once every pipeline that has been asked for is at that stage, and rejects if one never will be. */
  compiled(stage: CompileStage): Promise<unknown>;
}

export function webGpuImports(heap: Heap): WebGpuImports {
  let device: GPUDevice;
  let resources: Resources;
  let context: GPUCanvasContext;
  let presenter: Presenter | undefined;
  let allowsDrafts = false;
  let encoder: GPUCommandEncoder | undefined;
  let pass: GPURenderPassEncoder;

  function openEncoder(): GPUCommandEncoder {
    encoder ??= device.createCommandEncoder();
    return encoder;
  }

  /** A queue write would overtake passes that are recorded but not submitted, so each one submits first. */
  function submit(): void {
    if (encoder) device.queue.submit([encoder.finish()]);
    encoder = undefined;
  }

  const functions: Record<string, (...args: number[]) => void> = {
    createBuffer: (id, role, size) => resources.createBuffer(id, role, size),
    createTexture: (id, desc) => resources.createTexture(id, heap.value(desc)),
    createSampler: (id, desc) => resources.createSampler(id, heap.value(desc)),
    createPipeline: (id, desc) => resources.createPipeline(id, heap.value(desc), allowsDrafts),

    destroyBuffer(id) {
      submit();
      resources.destroy(entry(resources.buffers, id));
    },

    destroyTexture(id) {
      submit();
      resources.destroy(entry(resources.textures, id));
    },

    writeBuffer(id, address, size, offset) {
      submit();
      device.queue.writeBuffer(entry(resources.buffers, id), offset, heap.memory.buffer, address, size);
    },

    writeTexture(id, address, size, region) {
      submit();
      const [mipLevel, x, y, z, width = 1, height = 1, depth = 1] = heap.words(region, 7);
      device.queue.writeTexture(
        { texture: entry(resources.textures, id), mipLevel, origin: { x, y, z } },
        heap.bytes(address, size),
        { bytesPerRow: size / (height * depth), rowsPerImage: height },
        [width, height, depth],
      );
    },

    beginPass(colour, mipLevel, resolve, depth, clearValue, clearDepth) {
      const storeOp = resolve ? "discard" : "store";
      const colourAttachment = (): GPURenderPassColorAttachment => ({
        view: resources.view(colour, mipLevel),
        resolveTarget: resolve ? resources.view(resolve, 0) : undefined,
        loadOp: clearValue ? "clear" : "load",
        clearValue: clearValue ? [...heap.floats(clearValue, 4)] : undefined,
        storeOp,
      });
      const depthAttachment = (): GPURenderPassDepthStencilAttachment => ({
        view: resources.view(depth, 0),
        depthLoadOp: clearDepth ? "clear" : "load",
        depthClearValue: 1,
        depthStoreOp: storeOp,
      });
      pass = openEncoder().beginRenderPass({
        colorAttachments: colour ? [colourAttachment()] : [],
        depthStencilAttachment: depth ? depthAttachment() : undefined,
      });
    },

    setPipeline(id, bindings, wordCount) {
      pass.setPipeline(entry(resources.pipelines, id).pipeline);
      pass.setBindGroup(0, resources.bindGroup(id, heap.words(bindings, wordCount)));
    },

    setVertexBuffer: (slot, id, offset) => pass.setVertexBuffer(slot, entry(resources.buffers, id), offset),

    draw(indexBuffer, first, count, instances) {
      if (indexBuffer) {
        pass.setIndexBuffer(entry(resources.buffers, indexBuffer), "uint32");
        pass.drawIndexed(count, instances, first);
      } else {
        pass.draw(count, instances, first);
      }
    },

    endPass: () => pass.end(),

    present(picture) {
      presenter?.(openEncoder(), resources.view(picture, 0));
      submit();
    },
  };

  return {
    functions,
    async compiled(stage) {
      // Setting this up holds the browser's GPU thread, so it waits until the toy's pipelines are on their way.
      presenter ??= createPresenter(device, context);
      await Promise.all(resources.compiling.map((stages) => stages[stage]));
    },
    use(newDevice, newContext, withDrafts) {
      device = newDevice;
      context = newContext;
      allowsDrafts = withDrafts;
      resources = new Resources(device);
      presenter = encoder = undefined;
    },
  };
}
