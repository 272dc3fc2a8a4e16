// What every pass knows. Mirrors `SceneUniforms` in scene_uniforms.h.
//#include "engine/studio/shaders/basics.wgsl"

struct Scene {
  clip_from_world: mat4x4f,
  eye: vec3f,
  focus_distance: f32,
  // Per unit of length.
  absorption: vec3f,
  piece_count: i32,
  backdrop: vec3f,
  // How often a ray is followed across the jelly.
  crossings: i32,
  picture_size: vec2f,
  has_lens: f32,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var smooth_sampler: sampler;

const UP = vec3f(0.0, 1.0, 0.0);
const TOWARDS_KEY = vec3f(-0.7424, 0.6639, 0.0899);

fn square(value: f32) -> f32 {
  return value * value;
}

// A dye absorbs some wavelengths of each primary far more than others, so its first millimetres do the most. This
// is the length over which three pure wavelengths would lose as much.
fn dyed_length(length: f32) -> f32 {
  return 0.62 * length + 0.46 * (1.0 - exp(-4.0 * length));
}
