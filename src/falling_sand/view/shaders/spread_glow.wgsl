// Adds a blurred level of the glow to the next larger one, so that the second level ends up holding every
// width.
//#include "engine/studio/shaders/screen_pass.wgsl"

@group(0) @binding(0) var smaller: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let size = vec2f(textureDimensions(smaller));
  var light = vec3f(0.0);
  for (var corner = 0; corner < 4; corner++) {
    let at = pixel.xy / 2.0 + vec2f(f32(corner & 1), f32(corner >> 1u)) - 0.5;
    light += textureSampleLevel(smaller, smooth_sampler, at / size, 0.0).rgb;
  }
  return vec4f(light * 0.25, 0.0);
}
