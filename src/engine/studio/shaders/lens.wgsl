// The camera's lens and sensor: what is far from the subject goes a little soft, and there is a trace of noise.
//#include "engine/studio/shaders/camera_view.wgsl"
//#include "engine/studio/shaders/screen_triangle.wgsl"

@group(0) @binding(2) var sharp_picture: texture_2d<f32>;
@group(0) @binding(3) var smooth_sampler: sampler;

// Blur smaller than this is left out, so that the subject stays perfectly crisp. In shares of the picture's height.
const CRISP_RADIUS = 0.00055;
const WIDEST_RADIUS = 0.0065;
const SENSOR_NOISE = 0.016;
// A video camera sharpens brightness, and records colour more coarsely.
const SHARPENING = 0.3;
const COLOUR_SMOOTHING = 0.4;
const LUMA = vec3f(0.3, 0.59, 0.11);

@vertex
fn vs_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screen_corner(index);
}

// The radius of the thin lens's circle of confusion, in pixels.
fn blur_at(pixel: vec2f) -> f32 {
  let defocus = abs(1.0 / studio.focus_distance - 1.0 / depth_at(pixel));
  let radius = studio.aperture_radius * defocus / studio.pixel_angle;
  return clamp(radius - CRISP_RADIUS * studio.picture_size.y, 0.0, WIDEST_RADIUS * studio.picture_size.y);
}

fn sharp_at(pixel: vec2f) -> vec3f {
  return textureSampleLevel(sharp_picture, smooth_sampler, pixel / studio.picture_size, 0.0).rgb;
}

fn defocused(pixel: vec2f, middle: vec3f, radius: f32) -> vec3f {
  let taps = min(3 + i32(3.0 * radius), 11);
  var sum = vec4f(middle, 1.0);
  var spoke = vec2f(1.0, 0.0);
  for (var tap = 1; tap <= taps; tap++) {
    let reach = radius * sqrt(f32(tap) / f32(taps));
    let at = pixel + spoke * reach;
    // Something sharp does not bleed into the blur beside it.
    sum += vec4f(sharp_at(at), 1.0) * saturate(blur_at(at) - reach + 1.0);
    spoke = GOLDEN_TURN * spoke;
  }
  return sum.rgb / sum.a;
}

fn recorded_at(pixel: vec2f) -> vec3f {
  const PLAIN_WITHIN = 0.012;
  let radius = blur_at(pixel);
  let reach = max(0.8, 0.7 * radius) * vec2f(1.0, -1.0);
  let own = sharp_at(pixel);
  let around = 0.25 * (sharp_at(pixel + reach.xx) + sharp_at(pixel + reach.xy) +
                       sharp_at(pixel + reach.yx) + sharp_at(pixel + reach.yy));
  let detail = own - around;
  // Most of what is out of focus is bare paper.
  if (radius > 1.0 && all(abs(detail) < vec3f(PLAIN_WITHIN))) {
    return mix(own, around, 0.8);
  }
  let brightness = dot(detail, LUMA);
  let recorded = own + SHARPENING * clamp(brightness, -0.08, 0.12) - COLOUR_SMOOTHING * (detail - brightness);
  if (radius < 0.1) {
    return recorded;
  }
  return defocused(pixel, mix(recorded, own, saturate(radius)), radius);
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  return vec4f(recorded_at(pixel.xy) + SENSOR_NOISE * (pixel_noise(pixel.xy + 2048.0) - 0.5), 1.0);
}
