// The camera's own pass: at each pixel, the normal and the depth of the nearest thing.
//#include "engine/studio/shaders/frame.wgsl"

@group(0) @binding(1) var camera_view: texture_2d<f32>;

// How far in front of the eye it is.
fn depth_at(pixel: vec2f) -> f32 {
  let texel = clamp(vec2i(pixel), vec2i(0), vec2i(studio.picture_size) - 1);
  return dot(studio.eye, studio.pass_axis) - textureLoad(camera_view, texel, 0).a;
}
