// What the camera's own depth pass tells about the things right next to a point.
//#include "engine/studio/shaders/frame.wgsl"

@group(0) @binding(6) var camera_view: texture_2d<f32>;

// How far in front of the eye the nearest thing at a pixel is.
fn depth_at(pixel: vec2f) -> f32 {
  let texel = clamp(vec2i(pixel), vec2i(0), vec2i(studio.picture_size) - 1);
  return dot(studio.eye, studio.pass_axis) - textureLoad(camera_view, texel, 0).a;
}

// From the eye: right, down and forwards.
fn seen_at(pixel: vec2f) -> vec3f {
  return vec3f((pixel - 0.5 * studio.picture_size) * studio.pixel_angle, 1.0) * depth_at(pixel);
}

// The shade that neighbours within `reach` cast, which is too fine for the maps: the share of the sky that is
// left, then the share of the key light.
fn close_shade(position: vec3f, normal: vec3f, reach: f32, pixel: vec2f) -> vec2f {
  if (studio.has_camera_view == 0.0) {
    return vec2f(1.0);
  }
  let right = normalize(vec3f(studio.pass_axis.z, 0.0, -studio.pass_axis.x));
  let camera_axes = mat3x3f(right, cross(right, studio.pass_axis), -studio.pass_axis);
  let point = (position - studio.eye) * camera_axes;
  let facing = normal * camera_axes;
  let pixel_size = point.z * studio.pixel_angle;
  let jitter = pixel_noise(pixel + 1024.0);

  var spoke = vec2f(cos(2.0 * PI * jitter), sin(2.0 * PI * jitter));
  var blocked = 0.0;
  for (var tap = 0; tap < 10; tap++) {
    let share = (f32(tap) + 0.7) / 10.0;
    let away = seen_at(floor(pixel + spoke * (1.5 + share * share * reach / pixel_size)) + 0.5) - point;
    let distance = length(away);
    let rise = (dot(away, facing) - 0.5 * pixel_size) / (distance + pixel_size);
    blocked += saturate(rise - 0.08) * smoothstep(3.0 * reach, reach, distance);
    spoke = GOLDEN_TURN * spoke;
  }

  let to_key = studio.towards_key * camera_axes;
  var lit = 1.0;
  for (var tap = 0; tap < 3; tap++) {
    let along = point + facing * 0.7 * pixel_size + to_key * (reach * 0.11 * (f32(tap) + 0.45 + 0.6 * jitter));
    let behind = along.z - depth_at(along.xy / (along.z * studio.pixel_angle) + 0.5 * studio.picture_size);
    lit *= 1.0 - 0.6 * smoothstep(pixel_size, 2.5 * pixel_size, behind) * smoothstep(0.55 * reach, 0.25 * reach, behind);
  }
  return vec2f(saturate(1.0 - 0.2 * blocked), lit);
}
