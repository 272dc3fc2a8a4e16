// Small parts that need no binding.

const PI = 3.14159265;
// A turn by the golden angle, which spreads any number of taps evenly over a disc.
const GOLDEN_TURN = mat2x2f(-0.7373689, 0.6754903, -0.6754903, -0.7373689);

// 0 at `start`, 1 at `end`, and level at both. Unlike smoothstep, it is defined when `start` is the larger.
fn ramp(start: f32, end: f32, value: f32) -> f32 {
  let share = saturate((value - start) / (end - start));
  return share * share * (3.0 - 2.0 * share);
}

// A value in [0, 1) with no pattern from pixel to pixel, so that sampling noise passes for a camera's.
fn pixel_noise(pixel: vec2f) -> f32 {
  var bits = u32(pixel.x) * 0x8da6b343u + u32(pixel.y) * 0xd8163841u;
  bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
  return f32((bits ^ (bits >> 16u)) & 0xffffu) / 65536.0;
}
