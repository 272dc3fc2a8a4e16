// The last tile: green if every packed vertex format arrives as it was written, and red if not.

struct Packed {
  @location(1) snorm8: vec4f,
  @location(2) snorm16: vec4f,
  @location(3) sint16: vec4i,
  @location(4) uint8: vec4u,
  @location(5) uint16: vec4u,
  @location(6) three: vec3f,
  @location(7) four: vec4f,
}

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) @interpolate(flat, either) correct: u32,
}

@vertex
fn vs_main(@location(0) corner: vec2f, given: Packed) -> Varyings {
  let signs = vec4f(1.0, -1.0, 0.0, 1.0);
  let correct = distance(given.snorm8, signs) < 0.01 && distance(given.snorm16, signs) < 0.01
    && all(given.sint16 == vec4i(-300, 2, 3, 4)) && all(given.uint8 == vec4u(200, 2, 3, 4))
    && all(given.uint16 == vec4u(60000, 2, 3, 4))
    && all(given.three == vec3f(1.0, 2.0, 3.0)) && all(given.four == vec4f(4.0, 5.0, 6.0, 7.0));
  return Varyings(vec4f(0.5 + corner.x * 0.5, -0.5 - corner.y * 0.5, 0.5, 1.0), u32(correct));
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
  return vec4f(f32(1u - in.correct), f32(in.correct), 0.0, 1.0);
}
