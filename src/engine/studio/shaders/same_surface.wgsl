// The mean of a square of four texels whose alpha is a depth. They count as far as they show the same surface, which
// keeps edges clean.
fn mean_on_same_surface(texels: texture_2d<f32>, corner: vec2i, depth: f32, tolerance: f32) -> vec3f {
  let first = min(corner, vec2i(textureDimensions(texels)) - 2);
  var sum = vec4f(0.0);
  for (var tap = 0; tap < 4; tap++) {
    let found = textureLoad(texels, max(first + vec2i(tap & 1, tap >> 1u), vec2i(0)), 0);
    let mismatch = (found.a - depth) / tolerance;
    sum += vec4f(found.rgb, 1.0) / (1.0 + mismatch * mismatch * mismatch * mismatch);
  }
  return sum.rgb / sum.a;
}
