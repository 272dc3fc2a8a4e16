// The seamless paper under and behind everything.
//#include "engine/studio/shaders/lighting.wgsl"
//#include "engine/studio/shaders/develop.wgsl"

const UP = vec3f(0.0, 1.0, 0.0);

struct Paper {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) around: vec4f,
}

@vertex
fn vs_main(@location(0) position: vec3f) -> Paper {
  return Paper(studio.clip_from_world * vec4f(position, 1.0), position, surroundings(position, UP, 16));
}

@fragment
fn fs_main(paper: Paper) -> @location(0) vec4f {
  // The key light pools on the stage and falls away behind it.
  let from_pool = paper.position.xz / studio.stage_radius - 0.9 * studio.towards_key.xz;
  let pool = 0.5 + 0.55 / (1.0 + 0.16 * dot(from_pool, from_pool));
  let key = studio.key_colour * studio.towards_key.y * pool * key_visibility(paper.position, UP, paper.clip.xy);
  let soft = soft_light(UP, 0.6 * studio.sweep_albedo, paper.around);
  return vec4f(develop(studio.sweep_albedo * (key + soft), paper.clip.xy), 1.0);
}
