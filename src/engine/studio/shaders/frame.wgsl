// What every studio pass knows. Mirrors `Uniforms` in studio.cpp.

struct Studio {
  clip_from_world: mat4x4f,
  key_from_world: mat4x4f,
  eye: vec3f,
  // The width of a pixel, per unit of distance from the eye.
  pixel_angle: f32,
  towards_key: vec3f,
  key_size: f32,
  key_colour: vec3f,
  sky_colour: vec3f,
  ground_colour: vec3f,
  sweep_albedo: vec3f,
  // Points from the scene towards whatever is looking at it in this pass.
  pass_axis: vec3f,
  is_camera: f32,
  picture_size: vec2f,
  stage_radius: f32,
  table_height: f32,
  focus_distance: f32,
  aperture_radius: f32,
}

@group(0) @binding(0) var<uniform> studio: Studio;

const PI = 3.14159265;
// Mirrored in studio.cpp.
const HEIGHT_MAP_SIZE = 512.0;
// A turn by the golden angle, which spreads any number of taps evenly over a disc.
const GOLDEN_TURN = mat2x2f(-0.7373689, 0.6754903, -0.6754903, -0.7373689);

// 0 at `start`, 1 at `end`, and level at both. Unlike smoothstep, it is defined when `start` is the larger.
fn ramp(start: f32, end: f32, value: f32) -> f32 {
  let share = saturate((value - start) / (end - start));
  return share * share * (3.0 - 2.0 * share);
}

// What a fragment writes in every pass but the picture's.
fn caster_texel(position: vec3f, normal: vec3f, albedo: vec3f) -> vec4f {
  return vec4f(mix(albedo, normal, studio.is_camera), dot(position, studio.pass_axis));
}

// The width of one pixel at a point.
fn pixel_width(position: vec3f) -> f32 {
  return distance(position, studio.eye) * studio.pixel_angle;
}

// A value in [0, 1) with no pattern from pixel to pixel, so that sampling noise passes for a camera's.
fn pixel_noise(pixel: vec2f) -> f32 {
  var bits = u32(pixel.x) * 0x8da6b343u + u32(pixel.y) * 0xd8163841u;
  bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
  return f32((bits ^ (bits >> 16u)) & 0xffffu) / 65536.0;
}
