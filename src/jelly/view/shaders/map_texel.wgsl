// The vertex stage of a pass that fills a whole map of the ground.
//#include "engine/studio/shaders/screen_triangle.wgsl"

struct Texel {
  @builtin(position) clip: vec4f,
  @location(0) uv: vec2f,
}

@vertex
fn vs_main(@builtin(vertex_index) index: u32) -> Texel {
  let clip = screen_corner(index);
  return Texel(clip, 0.5 + vec2f(0.5, -0.5) * clip.xy);
}
