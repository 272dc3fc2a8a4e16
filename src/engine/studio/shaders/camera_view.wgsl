// The camera's own pass: at each pixel, the normal and the depth of the nearest thing.
//#include "engine/studio/shaders/frame.wgsl"

@group(0) @binding(1) var camera_view: texture_2d<f32>;

// How far in front of the eye it is.
fn depth_at(pixel: vec2f) -> f32 {
  let texel = clamp(vec2i(pixel), vec2i(0), vec2i(studio.picture_size) - 1);
  return dot(studio.eye, studio.pass_axis) - textureLoad(camera_view, texel, 0).a;
}

// From the eye: right, down and forwards.
fn seen_at(pixel: vec2f) -> vec3f {
  return vec3f((pixel - 0.5 * studio.picture_size) * studio.pixel_angle, 1.0) * depth_at(pixel);
}

fn camera_axes() -> mat3x3f {
  let right = normalize(vec3f(studio.pass_axis.z, 0.0, -studio.pass_axis.x));
  return mat3x3f(right, cross(right, studio.pass_axis), -studio.pass_axis);
}

// The bare table works out its own share of the sky.
fn stands_on_table(position: vec3f) -> bool {
  return position.y > studio.table_height + 0.003 * studio.stage_radius && length(position) < 2.0 * studio.stage_radius;
}
