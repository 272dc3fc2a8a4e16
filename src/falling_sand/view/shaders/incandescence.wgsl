// The light of something hot: dull red at 0, orange at a half, and a yellow white at 1.
fn incandescence(heat: f32) -> vec3f {
  let square = heat * heat;
  return vec3f(0.05 + 3.4 * square + 0.4 * heat, 0.002 + 1.6 * square * heat,
               0.45 * square * square * square);
}

// What a flame of this strength casts on its surroundings.
fn flame_light(flame: f32) -> vec3f {
  return incandescence(min(0.75 * flame, 0.75)) * saturate(5.0 * flame);
}
