// Picks out what is bright enough to bloom, at a quarter of the picture's size.
//#include "engine/studio/shaders/screen_pass.wgsl"
//#include "jelly/view/shaders/scene.wgsl"

@group(0) @binding(8) var picture: texture_2d<f32>;

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  var sum = vec3f(0.0);
  for (var corner = 0; corner < 4; corner++) {
    let offset = vec2f(f32(corner & 1), f32(corner >> 1u)) * 2.0 - 1.0;
    let colour = textureSampleLevel(picture, smooth_sampler, (4.0 * pixel.xy + offset) / scene.picture_size, 0.0).rgb;
    sum += colour * colour * ramp(mix(0.975, 0.3, scene.glow), 1.0, max(colour.r, max(colour.g, colour.b)));
  }
  return vec4f(sum / 4.0, 1.0);
}
