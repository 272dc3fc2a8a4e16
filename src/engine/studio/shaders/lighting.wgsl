// The light that reaches a point: the key light through a soft shadow, and the sky past whatever stands around.
//#include "engine/studio/shaders/frame.wgsl"

@group(0) @binding(1) var key_distances: texture_2d<f32>;
@group(0) @binding(2) var key_depth: texture_depth_2d;
@group(0) @binding(3) var heights: texture_2d<f32>;
@group(0) @binding(4) var smooth_sampler: sampler;
@group(0) @binding(5) var shadow_sampler: sampler_comparison;

const WINDOW_DISTANCE = 3.2;
const KEY_MAP_SIZE = 1024.0;
const HEIGHT_MAP_SIZE = 512.0;

// How much of the key light a point sees. Percentage-closer soft shadows (Fernando 2005): the further away the
// blockers, the wider the filter, so a shadow is sharp where it touches its caster.
fn key_visibility(position: vec3f, normal: vec3f, pixel: vec2f) -> f32 {
  let facing = dot(normal, studio.towards_key);
  let span = 2.0 * studio.stage_radius;
  let texel = span / KEY_MAP_SIZE;
  let lifted = position + normal * texel * 1.3;
  let in_key = (studio.key_from_world * vec4f(lifted, 1.0)).xyz;
  if (facing < -0.35 || max(abs(in_key.x), abs(in_key.y)) > 1.0) {
    return step(-0.35, facing);
  }
  let centre = in_key.xy * vec2f(0.5, -0.5) + 0.5;
  // Taps follow the surface's own plane, or it would shadow itself.
  let normal_in_key = (studio.key_from_world * vec4f(normal, 0.0)).xy * studio.stage_radius;
  let slope = normal_in_key * vec2f(1.0, -1.0) / max(facing, 0.3);
  let own_distance = dot(lifted, studio.towards_key);
  let angle = 2.0 * PI * pixel_noise(pixel);
  var spoke = vec2f(cos(angle), sin(angle));

  let widest = 0.3 * studio.stage_radius * studio.key_size;
  var blockers = vec2f(0.0);
  for (var tap = 0; tap < 12; tap++) {
    let share = f32(tap) / 11.0;
    let offset = spoke * (widest * share * sqrt(share));
    let found = textureSampleLevel(key_distances, smooth_sampler, centre + offset / span, 0.0).a;
    let ahead = found - own_distance + dot(offset, slope);
    // Only what lies within the cone towards the light can hide any of it. The nearest counts the most.
    if (ahead > 0.5 * texel && 1.6 * ahead * studio.key_size > length(offset)) {
      blockers += vec2f(ahead, 1.0) / (ahead + 10.0 * texel);
    }
    spoke = GOLDEN_TURN * spoke;
  }
  if (blockers.y == 0.0) {
    return 1.0;
  }

  let radius = clamp(blockers.x / blockers.y * studio.key_size, 1.5 * texel, widest);
  var lit = 0.0;
  for (var tap = 0; tap < 24; tap++) {
    let offset = spoke * (radius * sqrt((f32(tap) + 0.5) / 24.0));
    let depth = in_key.z + (dot(offset, slope) - 0.35 * length(offset)) / span;
    lit += textureSampleCompareLevel(key_depth, shadow_sampler, centre + offset / span, depth);
    spoke = GOLDEN_TURN * spoke;
  }
  return lit / 24.0;
}

// The key light is a window a few stage widths away, so it is stronger on the near side.
fn key_falloff(position: vec3f) -> f32 {
  let from_window = position / studio.stage_radius - WINDOW_DISTANCE * studio.towards_key;
  return WINDOW_DISTANCE * WINDOW_DISTANCE / dot(from_window, from_window);
}

fn key_light(position: vec3f, normal: vec3f, pixel: vec2f) -> vec3f {
  return studio.key_colour * key_falloff(position) * key_visibility(position, normal, pixel);
}

// The cosine-weighted sky along one compass direction, from the level up to an elevation. `lean` is the normal's
// part along that direction and its upward part.
fn sky_up_to(elevation: f32, lean: vec2f) -> f32 {
  let rise = sin(elevation);
  return lean.x * (elevation + rise * cos(elevation)) + lean.y * rise * rise;
}

// The height map cannot see under an overhang, so a wall that leans out is judged from the nearest place in front
// of it that is open to the sky. In a crack there is none.
fn clear_of_overhang(position: vec3f, normal: vec3f) -> vec3f {
  let span = 2.0 * studio.stage_radius;
  let outwards = vec3f(normal.x, 0.0, normal.z) * smoothstep(0.75, 0.45, normal.y);
  for (var texels = 0.0; texels < 32.0; texels = 2.0 * texels + 2.0) {
    let tried = position + outwards * (texels * span / HEIGHT_MAP_SIZE);
    if (textureSampleLevel(heights, smooth_sampler, tried.xz / span + 0.5, 0.7).a < position.y) {
      return tried;
    }
  }
  return position;
}

// What stands around a point: its colour in rgb, and in alpha the share of the sky that it leaves open. Follows
// the horizon outwards along `spokes` compass directions, through ever blurrier levels of the height map.
fn surroundings(position: vec3f, normal: vec3f, spokes: i32) -> vec4f {
  let span = 2.0 * studio.stage_radius;
  let texel = span / HEIGHT_MAP_SIZE;
  let origin = clear_of_overhang(position + normal * texel * 1.1, normal);
  let spoke_angle = 2.0 * PI / f32(spokes);
  let turn = mat2x2f(cos(spoke_angle), sin(spoke_angle), -sin(spoke_angle), cos(spoke_angle));
  var spoke = vec2f(cos(0.5 * spoke_angle), sin(0.5 * spoke_angle));
  var open = 0.0;
  var whole = 0.0;
  var colour = vec4f(studio.sweep_albedo, 1.0) * 0.02;
  for (var index = 0; index < spokes; index++) {
    // A surface that faces down is lit from the table, but the same things hem it in.
    let lean = vec2f(dot(normal.xz, spoke), max(normal.y, 0.0));
    let lowest = atan2(max(-lean.x, 0.0), lean.y + 1e-4);
    var horizon = lowest;
    var reach = 1.3 * texel;
    for (var step = 0; step < 6; step++) {
      let level = max(log2(reach / texel) - 1.1, 0.0);
      let found = textureSampleLevel(heights, smooth_sampler, (origin.xz + spoke * reach) / span + 0.5, level);
      let rise = found.a - origin.y;
      // Nor can it tell a falling piece from a wall, so one step never decides alone.
      let gain = 0.8 * max(atan2(rise, reach) - horizon, 0.0);
      horizon += gain;
      colour += vec4f(found.rgb, 1.0) * gain;
      reach *= 2.2;
    }
    let zenith = sky_up_to(0.5 * PI, lean);
    open += zenith - sky_up_to(horizon, lean);
    whole += zenith - sky_up_to(lowest, lean);
    spoke = turn * spoke;
  }
  // The foot of a wall faces ground that is in the wall's own shade.
  let ground = textureSampleLevel(heights, smooth_sampler, (origin.xz + normal.xz * 9.0 * texel) / span + 0.5, 1.5).a;
  open *= 1.0 - 0.42 * dot(normal.xz, normal.xz) * smoothstep(20.0 * texel, 0.0, position.y - ground);
  // Ground under something narrow, such as a leaning slab, still gets light from the sides.
  let cover = textureSampleLevel(heights, smooth_sampler, position.xz / span + 0.5, 0.0).a - position.y;
  let side_light = 0.36 * smoothstep(0.5, 0.9, normal.y) * smoothstep(15.0 * texel, 50.0 * texel, cover);
  return vec4f(colour.rgb / colour.a, max(saturate((open + 0.02) / (whole + 0.04)), side_light));
}

// The soft light on a surface. Light that is blocked is not lost: it bounces between the surface and its
// surroundings, gaining their colour each time, which keeps a pastel's shade luminous.
fn soft_light(normal: vec3f, albedo: vec3f, around: vec4f) -> vec3f {
  let unblocked = mix(studio.ground_colour, studio.sky_colour, 0.5 + 0.5 * normal.y);
  // What faces down also faces its own shadow.
  let open = max(around.a * sqrt(around.a) * (1.0 + 0.55 * min(normal.y, 0.0)), 0.075);
  let bounce = 0.88 * mix(albedo, around.rgb, 0.4);
  return unblocked * open / (1.0 - bounce * (1.0 - open));
}

// The sunlit surfaces nearby glow into the shade. Their colour is taken to be the surface's own.
fn glow(albedo: vec3f, around: vec4f, direct: vec3f) -> vec3f {
  return 0.2 * studio.key_colour * albedo * sqrt(around.a) * saturate(1.0 - 1.6 * direct.g);
}
