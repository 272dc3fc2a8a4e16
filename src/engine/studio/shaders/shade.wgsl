// Works out the shadows once for each pixel, so that the many tiny triangles of the picture need only look them up.
//#include "engine/studio/shaders/camera_view.wgsl"
//#include "engine/studio/shaders/screen_triangle.wgsl"
//#include "engine/studio/shaders/sky.wgsl"

@group(0) @binding(2) var key_distances: texture_2d<f32>;
@group(0) @binding(4) var key_depth: texture_depth_2d;
@group(0) @binding(5) var shadow_sampler: sampler_comparison;

// As a share of the stage's radius.
const CLOSE_REACH = 0.023;

// How much of the key light a point sees. Percentage-closer soft shadows (Fernando 2005): the further away the
// blockers, the wider the filter, so a shadow is sharp where it touches its caster.
fn key_visibility(position: vec3f, normal: vec3f, pixel: vec2f) -> f32 {
  let facing = dot(normal, studio.towards_key);
  let span = 2.0 * studio.stage_radius;
  let texel = span / f32(textureDimensions(key_distances).x);
  let lifted = position + normal * texel * 1.3;
  let in_key = (studio.key_from_world * vec4f(lifted, 1.0)).xyz;
  if (facing < -0.35) {
    return 0.0;
  }
  // Beyond the map's sides, or near its far end, nothing casts a shadow.
  if (any(abs(in_key) > vec3f(1.0, 1.0, 0.93))) {
    return 1.0;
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
  return lit / 14.0;
}

// From the eye: right, down and forwards.
fn seen_at(pixel: vec2f) -> vec3f {
  return vec3f((pixel - 0.5 * studio.picture_size) * studio.pixel_angle, 1.0) * depth_at(pixel);
}

// The shade that close neighbours cast, which is too fine for the maps: the share of the key light that is left,
// then the share of the sky. The vectors are along the camera's axes.
fn close_shade(point: vec3f, facing: vec3f, to_key: vec3f, pixel: vec2f) -> vec2f {
  let reach = CLOSE_REACH * studio.stage_radius;
  let pixel_size = point.z * studio.pixel_angle;
  let jitter = pixel_noise(pixel + 1024.0);

  var spoke = vec2f(cos(2.0 * PI * jitter), sin(2.0 * PI * jitter));
  var blocked = 0.0;
  for (var tap = 0; tap < 8; tap++) {
    let share = (f32(tap) + 0.7) / 8.0;
    let tapped = floor(pixel + spoke * (1.5 + share * share * reach / pixel_size)) + 0.5;
    let away = seen_at(clamp(tapped, vec2f(0.5), studio.picture_size - 0.5)) - point;
    let distance = length(away);
    let rise = (dot(away, facing) - 0.5 * pixel_size) / (distance + pixel_size);
    blocked += saturate(rise - 0.08) * ramp(3.0 * reach, reach, distance);
    spoke = GOLDEN_TURN * spoke;
  }

  var lit = 1.0;
  for (var tap = 0; tap < 3; tap++) {
    let along = point + facing * 0.7 * pixel_size + to_key * (reach * 0.11 * (f32(tap) + 0.45 + 0.6 * jitter));
    let behind = along.z - depth_at(along.xy / (along.z * studio.pixel_angle) + 0.5 * studio.picture_size);
    lit *= 1.0 - 0.6 * ramp(pixel_size, 2.5 * pixel_size, behind) * ramp(0.55 * reach, 0.25 * reach, behind);
  }
  return vec2f(lit, saturate(1.0 - 0.36 * blocked));
}

@vertex
fn vs_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screen_corner(index);
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let seen = textureLoad(camera_view, vec2i(pixel.xy), 0);
  let right = normalize(vec3f(studio.pass_axis.z, 0.0, -studio.pass_axis.x));
  let camera_axes = mat3x3f(right, cross(right, studio.pass_axis), -studio.pass_axis);
  let point = seen_at(pixel.xy);
  let position = studio.eye + camera_axes * point;
  let normal = normalize(seen.xyz + vec3f(0.0, 1e-4, 0.0));
  var shade = vec3f(key_visibility(position, normal, pixel.xy), 1.0, 1.0);
  // The bare table works out its own share of the sky.
  let is_above_table = position.y > studio.table_height + 0.003 * studio.stage_radius;
  if (is_above_table && length(position) < 2.0 * studio.stage_radius) {
    let close = close_shade(point, normal * camera_axes, studio.towards_key * camera_axes, pixel.xy);
    shade = vec3f(close, 1.0) * vec3f(shade.x, sky_around(position, normal, pixel.xy));
  }
  return vec4f(shade, seen.a);
}
