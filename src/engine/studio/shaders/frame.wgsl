// What every studio pass knows. Mirrors `Uniforms` in studio.cpp.
//#include "engine/studio/shaders/basics.wgsl"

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

// Mirrored in studio.cpp.
const HEIGHT_MAP_SIZE = 512.0;

// A shorter normal marks something that is ragged in the picture, and hides less there than it does in these passes.
const RAGGED_NORMAL_LENGTH = 0.5;

// What a fragment writes in every pass but the picture's.
fn caster_texel(position: vec3f, normal: vec3f, albedo: vec3f) -> vec4f {
  return vec4f(mix(albedo, normal, studio.is_camera), dot(position, studio.pass_axis));
}

// The width of one pixel at a point.
fn pixel_width(position: vec3f) -> f32 {
  return distance(position, studio.eye) * studio.pixel_angle;
}
