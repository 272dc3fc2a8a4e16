// The seamless paper under and behind everything.
//#include "engine/studio/shaders/lighting.wgsl"
//#include "engine/studio/shaders/develop.wgsl"
//#include "engine/studio/shaders/screen_triangle.wgsl"
//#include "engine/studio/shaders/sweep_vertex.wgsl"

const UP = vec3f(0.0, 1.0, 0.0);

// A second triangle fills what a low view sees beyond the first, and is lit like its far edge.
@vertex
fn vs_main(@builtin(vertex_index) index: u32) -> Paper {
  const BEHIND_EVERYTHING = 0.99999;
  if (index < 3u) {
    return paper_corner(index);
  }
  return Paper(vec4f(screen_corner(index - 3u).xy, BEHIND_EVERYTHING, 1.0), paper_corner(0u).position);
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
  for (var level = 5.0; level > 0.0; level -= 1.0) {
    let found = top_at(position.xz, level);
    let slope = max(found.a - position.y, 0.0) / (exp2(level) * span / HEIGHT_MAP_SIZE);
    open *= 1.0 - (0.28 + 0.08 * level) * slope / (slope + 0.6);
    colour = mix(colour, found.rgb, 0.5);
  }
  return vec4f(colour, open);
}

// From -0.5 to 0.5, with features about one unit across.
fn mottle(point: vec2f) -> f32 {
  let corner = floor(point) + 16384.0;
  let share = smoothstep(vec2f(0.0), vec2f(1.0), fract(point));
  let near = mix(pixel_noise(corner), pixel_noise(corner + vec2f(1.0, 0.0)), share.x);
  let far = mix(pixel_noise(corner + vec2f(0.0, 1.0)), pixel_noise(corner + 1.0), share.x);
  return mix(near, far, share.y) - 0.5;
}

// How much more or less of the key light the paper catches: it has cockled a little, and it has a tooth.
fn paper_relief(position: vec3f) -> f32 {
  // How many of each there are in a stage's radius.
  const COCKLES = vec2f(2.2, 5.0);
  const TEETH = 400.0;
  let point = GOLDEN_TURN * position.xz / studio.stage_radius;
  let resolved = ramp(2.0, 0.8, TEETH * pixel_width(position) / studio.stage_radius);
  let nearness = ramp(9.0, 3.0, length(point));
  let tooth = pixel_noise(point * TEETH + 16384.0) - 0.5;
  return 1.0 + 0.16 * nearness * mottle(point * COCKLES) + 0.08 * resolved * tooth;
}

// The window's frame and its bars throw soft bands of shade across the paper beyond the stage.
fn window_bars(position: vec3f) -> f32 {
  let towards = normalize(studio.towards_key.xz);
  let across = dot(position.xz, vec2f(-towards.y, towards.x)) / studio.stage_radius;
  let nearness = ramp(9.0, 3.0, length(position.xz) / studio.stage_radius);
  return 1.0 - 0.24 * nearness * ramp(0.75, 1.2, across) * (0.65 + 0.35 * ramp(0.1, 0.35, abs(across - 1.55)));
}

@fragment
fn fs_main(paper: Paper) -> @location(0) vec4f {
  // Behind the stage the paper would curve up to face the light, so it dims far less.
  let strength = min(0.76 + 0.3 * key_falloff(paper.position), 1.15);
  let share = shade_at(paper.position, paper.clip.xy).key * paper_relief(paper.position) * window_bars(paper.position);
  let key = studio.key_colour * studio.towards_key.y * strength * share;
  let around = paper_surroundings(paper.position);
  let soft = soft_light(UP, around.rgb, around);
  // The sunlit paper and whatever stands on it light the shadows warmly.
  let bounced = 0.2 * studio.key_colour * around.rgb * around.rgb * around.a * (1.0 - share);
  return vec4f(develop(studio.sweep_albedo * (key * sqrt(around.a) + soft + bounced), paper.clip.xy), 1.0);
}
