// One tile in one colour for each instance. Rows count from the top.

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec4f,
}

@vertex
fn vs_main(
  @location(0) corner: vec2f,
  @location(1) tile: vec2u,
  @location(2) colour: vec4f,
  @location(3) depth: f32,
) -> Varyings {
  let place = (vec2f(tile) + corner) / 4.0;
  return Varyings(vec4f(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, depth, 1.0), colour);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
  return in.colour;
}
