// Fills a mip level with the level before it, times a colour.

@group(0) @binding(0) var<uniform> tint: vec4f;
@group(0) @binding(1) var previous: texture_2d<f32>;

@vertex
fn vs_main(@location(0) corner: vec2f) -> @builtin(position) vec4f {
  return vec4f(corner * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
fn fs_main() -> @location(0) vec4f {
  return textureLoad(previous, vec2i(0), 0) * tint;
}
