// Covers the top half of a depth map, at depth 0.5. It has no fragment stage.

@vertex
fn vs_main(@location(0) corner: vec2f) -> @builtin(position) vec4f {
  return vec4f(corner.x * 2.0 - 1.0, corner.y, 0.5, 1.0);
}
