// The seamless paper behind the table.
//#include "engine/studio/shaders/screen_triangle.wgsl"
//#include "jelly/view/shaders/picture.wgsl"

@vertex
fn vs_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(screen_corner(index).xy, 1.0, 1.0);
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  const FAR_AWAY = vec3f(0.0, -100.0, 0.0);
  return develop(scene.backdrop * mix(1.0, 0.008, scene.glow), FAR_AWAY, pixel.xy);
}
