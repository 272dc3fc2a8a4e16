// What every pass is told, and the noise that they share. Places are in cells, from the world's top left.
//#include "engine/studio/shaders/basics.wgsl"
//#include "engine/studio/shaders/screen_pass.wgsl"

struct View {
  size: vec2f,
  seconds: f32,
  seed: f32,
  // The place at the picture's top left corner.
  origin: vec2f,
  cells_per_pixel: vec2f,
  style: f32,
  // Each is 0 or 1. Drama is the shake and the flash of a blast.
  grain: f32,
  shows_heat: f32,
  drama: f32,
  cursor_from: vec2f,
  cursor_to: vec2f,
  cursor_shape: f32,
  cursor_radius: f32,
  down: f32,
  cells_per_css_pixel: f32,
  // The centre, the radius and the share of its time that has passed. Each list ends at a radius of 0.
  flashes: array<vec4f, 8>,
  // The column, the radius, the depth and the share of its time.
  rays: array<vec4f, 8>,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(8) var static_noise: texture_2d<f32>;
@group(0) @binding(9) var tiling_sampler: sampler;

// In [0, 1), for a place with whole coordinates, which may be negative.
fn speck(place: vec2f) -> f32 {
  return pixel_noise(place + 32768.0);
}

// Smooth noise in [0, 1], with features one unit across. Hashing its corners instead, at each of the sixty
// calls, would keep a page waiting for the driver to compile them.
fn mottle(place: vec2f) -> f32 {
  const TILE = 256.0;
  let corner = floor(place);
  let inside = place - corner;
  let eased = inside * inside * (3.0 - 2.0 * inside);
  return textureSampleLevel(static_noise, tiling_sampler, fract(corner / TILE) + (eased + 0.5) / TILE, 0.0).r;
}

// The same along a line. Each `row` gives another.
fn undulate(along: f32, row: f32) -> f32 {
  let start = floor(along);
  return mix(speck(vec2f(start, row)), speck(vec2f(start + 1.0, row)), ramp(0.0, 1.0, along - start));
}

fn brightness(colour: vec3f) -> f32 {
  return dot(colour, vec3f(0.25, 0.65, 0.1));
}
