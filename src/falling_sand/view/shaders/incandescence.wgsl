// The light of something hot: dull red at 0, orange at a half, and a yellow white at 1.
fn incandescence(heat: f32) -> vec3f {
  let square = heat * heat;
  return vec3f(0.08 + 3.6 * square + 0.5 * heat, 0.004 + 2.3 * square * heat, 0.8 * square * square * square);
}
