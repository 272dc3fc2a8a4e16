// Stretches a finished picture over the canvas.

const stretchShader = `
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

struct Corner { @builtin(position) clip: vec4f, @location(0) uv: vec2f }

@vertex fn vs_main(@builtin(vertex_index) index: u32) -> Corner {
  let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
  return Corner(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

@fragment fn fs_main(corner: Corner) -> @location(0) vec4f {
  return vec4f(textureSample(picture, bilinear, corner.uv).rgb, 1.0);
}`;

export type Presenter = (encoder: GPUCommandEncoder, picture: GPUTextureView) => void;

export function createPresenter(device: GPUDevice, context: GPUCanvasContext): Presenter {
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format, alphaMode: "opaque" });
  const module = device.createShaderModule({ label: "present", code: stretchShader });
  const pipeline = device.createRenderPipeline({
    layout: "auto",
    vertex: { module, entryPoint: "vs_main" },
    fragment: { module, entryPoint: "fs_main", targets: [{ format }] },
  });
  const sampler = device.createSampler({ minFilter: "linear", magFilter: "linear" });
  let bound: { picture: GPUTextureView; group: GPUBindGroup } | undefined;

  return (encoder, picture) => {
    if (bound?.picture !== picture) {
      const entries = [picture, sampler].map((resource, binding) => ({ binding, resource }));
      bound = { picture, group: device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }) };
    }
    const view = context.getCurrentTexture().createView();
    const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }] });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, bound.group);
    pass.draw(3);
    pass.end();
  };
}
