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
  // The window's light falls off across it, in soft bands.
  let place = (pixel.xy - 0.5 * scene.picture_size) / scene.picture_size.y;
  let falloff = 1.02 - 0.2 * place.x / (1.0 + abs(place.x)) + 0.16 * place.y * ramp(-0.6, 0.6, place.x) + 0.025 * sin(9.0 * place.x - 6.0 * place.y);
  return develop(scene.backdrop * falloff * mix(1.0, 0.008, scene.glow), FAR_AWAY, pixel.xy);
}
