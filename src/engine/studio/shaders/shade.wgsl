// Works out the shadows once for each pixel, so that the many tiny triangles of the picture need only look them up.
// The result is the share of the key light, the share of the sky, 1 for something ragged, and the depth.
//#include "engine/studio/shaders/camera_view.wgsl"
//#include "engine/studio/shaders/same_surface.wgsl"
//#include "engine/studio/shaders/screen_pass.wgsl"

@group(0) @binding(2) var broad_shades: texture_2d<f32>;

// As a share of the stage's radius.
const CLOSE_REACH = 0.023;

// The shade that close neighbours cast, which is too fine for the maps: the share of the key light that is left,
// then the share of the sky. The vectors are along the camera's axes.
fn close_shade(point: vec3f, facing: vec3f, to_key: vec3f, pixel: vec2f) -> vec2f {
  let reach = CLOSE_REACH * studio.stage_radius;
  let pixel_size = point.z * studio.pixel_angle;
  let jitter = pixel_noise(pixel + 1024.0);

  var spoke = vec2f(cos(2.0 * PI * jitter), sin(2.0 * PI * jitter));
  var blocked = 0.0;
  for (var tap = 0; tap < 6; tap++) {
    let share = (f32(tap) + 0.7) / 6.0;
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
    let from_middle = along.xy / (along.z * studio.pixel_angle);
    // Past the picture's edge, the depth at the edge would pass for something in the way.
    if (any(abs(from_middle) > 0.5 * studio.picture_size)) {
      break;
    }
    let behind = along.z - depth_at(from_middle + 0.5 * studio.picture_size);
    lit *= 1.0 - 0.6 * ramp(pixel_size, 2.5 * pixel_size, behind) * ramp(0.55 * reach, 0.25 * reach, behind);
  }
  return vec2f(lit, saturate(1.0 - 0.48 * blocked));
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let seen = textureLoad(camera_view, vec2i(pixel.xy), 0);
  let axes = camera_axes();
  let point = seen_at(pixel.xy);
  let broad = mean_on_same_surface(broad_shades, (vec2i(pixel.xy) - 1) / 2, seen.a, 9.0 * point.z * studio.pixel_angle);
  var shade = vec2f(broad.r, saturate(broad.g / broad.b));
  if (stands_on_table(studio.eye + axes * point)) {
    let normal = normalize(seen.xyz + vec3f(0.0, 1e-4, 0.0));
    shade *= close_shade(point, normal * axes, studio.towards_key * axes, pixel.xy);
  }
  return vec4f(shade, step(length(seen.xyz), 1.1 * RAGGED_NORMAL_LENGTH), seen.a);
}
