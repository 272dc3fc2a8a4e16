// The seamless paper behind the table.
//#include "engine/studio/shaders/screen_triangle.wgsl"
//#include "jelly/view/shaders/picture.wgsl"

@vertex
fn vs_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(screen_corner(index).xy, 1.0, 1.0);
}

// The window throws its panes on the paper, aslant and far out of focus.
fn window_light(place: vec2f) -> f32 {
  let slanted = vec2f(place.x - 0.55 * place.y, place.y - 0.22 * place.x);
  let in_pane = abs(fract(slanted / vec2f(0.36, 0.42) + vec2f(0.25, 0.1)) - 0.5);
  let softness = 0.1 + 0.07 * saturate(place.x + 0.5);
  let panes = ramp(0.42 + softness, 0.42 - softness, in_pane.x) * ramp(0.45 + softness, 0.45 - softness, in_pane.y);
  return panes * ramp(0.42, 0.0, slanted.x) * ramp(-0.95, -0.55, slanted.x);
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  const FAR_AWAY = vec3f(0.0, -100.0, 0.0);
  const SUNLIGHT = vec3f(0.2, 0.19, 0.16);
  let place = (pixel.xy - 0.5 * scene.picture_size) / scene.picture_size.y;
  let soft = 0.8 - 0.33 * ramp(-0.42, -0.08, place.y) - 0.14 * place.x / (1.0 + abs(place.x));
  let light = soft + SUNLIGHT * window_light(place) * (1.0 - scene.glow);
  return develop(scene.backdrop * light * mix(1.0, 0.01, scene.glow), FAR_AWAY, pixel.xy);
}
