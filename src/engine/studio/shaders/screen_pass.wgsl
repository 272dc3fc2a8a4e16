// The vertex stage of a shader that fills its target, and needs only each pixel's position.
//#include "engine/studio/shaders/screen_triangle.wgsl"

@vertex
fn vs_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screen_corner(index);
}
