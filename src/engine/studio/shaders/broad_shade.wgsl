// The shadows that come from the maps. A texel of those covers several pixels, so this pass has half as many each way.
// Each of four neighbours looks in its own directions, and shade.wgsl puts them together.
//
// The result is the share of the key light, the two sums of `sky_around`, and the depth.
//#include "engine/studio/shaders/camera_view.wgsl"
//#include "engine/studio/shaders/screen_pass.wgsl"
//#include "engine/studio/shaders/sky.wgsl"

@group(0) @binding(2) var key_distances: texture_2d<f32>;
@group(0) @binding(4) var key_depth: texture_depth_2d;
@group(0) @binding(5) var shadow_sampler: sampler_comparison;

// How much of the key light a point sees. Percentage-closer soft shadows (Fernando 2005): the further away the
// blockers, the wider the filter, so a shadow is sharp where it touches its caster.
fn key_visibility(position: vec3f, normal: vec3f, turn: f32) -> f32 {
  let facing = dot(normal, studio.towards_key);
  let span = 2.0 * studio.stage_radius;
  let texel = span / f32(textureDimensions(key_distances).x);
  let lifted = position + normal * texel * 1.3;
  let in_key = (studio.key_from_world * vec4f(lifted, 1.0)).xyz;
  if (facing < -0.35) {
    return 0.0;
  }
  // Shadows fade out towards the map's sides and its far end, or an arm's would be cut off square.
  let is_mapped = ramp(1.0, 0.85, max(abs(in_key.x), abs(in_key.y))) * ramp(0.97, 0.84, in_key.z);
  if (is_mapped == 0.0 || in_key.z < -0.93) {
    return 1.0;
  }
  let centre = in_key.xy * vec2f(0.5, -0.5) + 0.5;
  // Taps follow the surface's own plane, or it would shadow itself.
  let normal_in_key = (studio.key_from_world * vec4f(normal, 0.0)).xy * studio.stage_radius;
  let slope = normal_in_key * vec2f(1.0, -1.0) / max(facing, 0.3);
  let own_distance = dot(lifted, studio.towards_key);
  let angle = 2.0 * PI * turn;
  var spoke = vec2f(cos(angle), sin(angle));

  let widest = 0.3 * studio.stage_radius * studio.key_size;
  var blockers = vec2f(0.0);
  for (var tap = 0; tap < 10; tap++) {
    let share = f32(tap) / 9.0;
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
  for (var tap = 0; tap < 14; tap++) {
    let offset = spoke * (radius * sqrt((f32(tap) + 0.5) / 14.0));
    let depth = in_key.z + (dot(offset, slope) - 0.35 * length(offset)) / span;
    lit += textureSampleCompareLevel(key_depth, shadow_sampler, centre + offset / span, depth);
    spoke = GOLDEN_TURN * spoke;
  }
  return mix(1.0, lit / 14.0, is_mapped);
}

@fragment
fn fs_main(@builtin(position) texel: vec4f) -> @location(0) vec4f {
  let pixel = min(2.0 * floor(texel.xy), studio.picture_size - 1.0) + 0.5;
  let seen = textureLoad(camera_view, vec2i(pixel), 0);
  let position = studio.eye + camera_axes() * seen_at(pixel);
  let normal = normalize(seen.xyz + vec3f(0.0, 1e-4, 0.0));
  let phase = vec2u(texel.xy) & vec2u(1u);
  let turn = (f32(2u * phase.x + (phase.x ^ phase.y)) + 0.5) / 4.0;
  var sky = vec2f(1.0);
  if (stands_on_table(position)) {
    sky = sky_around(position, normal, turn);
  }
  return vec4f(key_visibility(position, normal, turn), sky, seen.a);
}
