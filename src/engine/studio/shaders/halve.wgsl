// Draws a texture at half its size, with a tent filter so that the result has no blocks.
//#include "engine/studio/shaders/screen_pass.wgsl"

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let size = vec2f(textureDimensions(source));
  var sum = vec4f(0.0);
  for (var corner = 0; corner < 4; corner++) {
    let offset = vec2f(f32(corner & 1), f32(corner >> 1u)) * 1.5 - 0.75;
    sum += textureSampleLevel(source, source_sampler, (2.0 * pixel.xy + offset) / size, 0.0);
  }
  return sum / 4.0;
}
