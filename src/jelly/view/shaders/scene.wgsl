// What every pass knows. Mirrors `SceneUniforms` in scene_uniforms.h.
//#include "engine/studio/shaders/basics.wgsl"

struct Scene {
  clip_from_world: mat4x4f,
  eye: vec3f,
  focus_distance: f32,
  // The share of each primary that passes through a unit length of jelly.
  colour: vec3f,
  piece_count: i32,
  backdrop: vec3f,
  // How often a ray is followed across the jelly.
  crossings: i32,
  picture_size: vec2f,
  has_lens: f32,
  pattern: i32,
  // The running sums of a pattern's colours, from 0.
  band_sums: array<vec4f, 7>,
  trail: vec4f,
  trail_opacity: f32,
  // 1 in Glow mode.
  glow: f32,
  shimmer: f32,
  // Material positions per unit of length.
  material_scale: f32,
  // Where a finger presses, in the rest space of that piece, which is otherwise -1.
  fingertip: vec3f,
  poked_piece: i32,
  // Likewise, where a hand pulls.
  grip: vec3f,
  pulled_piece: i32,
  fingertip_radius: f32,
  // In rest space.
  neck_length: f32,
  // Each from 0 to 1.
  poke_depth: f32,
  tautness: f32,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var smooth_sampler: sampler;

// A draft leaves out all that a whole, plain cube does not show, and so compiles in half the time.
override IS_FINAL: bool = true;

const UP = vec3f(0.0, 1.0, 0.0);
const TOWARDS_KEY = vec3f(-0.69, 0.66, -0.2972);

fn square(value: f32) -> f32 {
  return value * value;
}

// The way to the key light, as it appears to someone looking along `view`.
fn key_across(view: vec3f) -> vec3f {
  return normalize(TOWARDS_KEY - view * dot(TOWARDS_KEY, view));
}

fn least_primary(colour: vec3f) -> f32 {
  return min(colour.r, min(colour.g, colour.b));
}

fn greatest_primary(colour: vec3f) -> f32 {
  return max(colour.r, max(colour.g, colour.b));
}

// A dye absorbs some wavelengths of each primary far more than others, so its first millimetres do the most. This
// is the length over which three pure wavelengths would lose as much.
fn dyed_length(length: f32) -> f32 {
  return 0.7 * length / (1.0 + 0.28 * length) + 0.52 * (1.0 - exp(-5.0 * length));
}

// 1 for jelly with no dye, and 0 for any other.
fn clearness() -> f32 {
  return ramp(0.6, 0.75, least_primary(scene.colour));
}

// 0 for a deep dye such as red, and 1 for a light one such as yellow.
fn lightness() -> f32 {
  return ramp(0.2, 0.6, scene.colour.g);
}

fn at_full_strength(colour: vec3f) -> vec3f {
  return colour / greatest_primary(colour);
}

// What is left of white light after that length of jelly.
fn tint(colour: vec3f, length: f32) -> vec3f {
  return pow(colour, vec3f(dyed_length(length)));
}

// The strength of the studio's own lights.
fn daylight() -> f32 {
  return mix(1.0, 0.085, scene.glow);
}
