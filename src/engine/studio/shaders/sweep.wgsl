// The seamless paper under and behind everything.
//#include "engine/studio/shaders/lighting.wgsl"
//#include "engine/studio/shaders/develop.wgsl"
//#include "engine/studio/shaders/sweep_vertex.wgsl"

const UP = vec3f(0.0, 1.0, 0.0);

@vertex
fn vs_main(@builtin(vertex_index) index: u32) -> Paper {
  return paper_corner(index);
}

// The paper is flat and lower than everything else, so the average height around a point, at a few scales,
// says how hemmed in it is.
fn paper_surroundings(position: vec3f) -> vec4f {
  let span = 2.0 * studio.stage_radius;
  if (max(abs(position.x), abs(position.z)) > 1.2 * studio.stage_radius) {
    return vec4f(studio.sweep_albedo, 1.0);
  }
  var open = 1.0;
  var colour = studio.sweep_albedo;
  for (var level = 5.5; level > 0.0; level -= 1.0) {
    let found = textureSampleLevel(heights, smooth_sampler, position.xz / span + 0.5, level);
    let slope = max(found.a - position.y, 0.0) / (exp2(level) * span / HEIGHT_MAP_SIZE);
    open *= 1.0 - 0.42 * slope / (slope + 0.7);
    colour = mix(colour, found.rgb, 0.5);
  }
  return vec4f(colour, open);
}

@fragment
fn fs_main(paper: Paper) -> @location(0) vec4f {
  // Behind the stage the paper would curve up to face the light, so it dims only half as much.
  let strength = 0.5 + 0.5 * key_falloff(paper.position);
  let key = studio.key_colour * studio.towards_key.y * strength * shade_at(paper.position, paper.clip.xy).key;
  let around = paper_surroundings(paper.position);
  let soft = soft_light(UP, around.rgb, around);
  return vec4f(develop(studio.sweep_albedo * (key * sqrt(around.a) + soft), paper.clip.xy), 1.0);
}
