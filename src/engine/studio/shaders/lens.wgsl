// The camera's lens and sensor: what is far from the subject goes a little soft, and there is a trace of noise.
//#include "engine/studio/shaders/camera_view.wgsl"
//#include "engine/studio/shaders/screen_pass.wgsl"

@group(0) @binding(2) var sharp_picture: texture_2d<f32>;
@group(0) @binding(3) var smooth_sampler: sampler;

// Blur smaller than this is mostly left out, so that the subject stays crisp. In shares of the picture's height.
const CRISP_RADIUS = 0.0032;
const WIDEST_RADIUS = 0.0075;
// In pixels.
const NEARLY_SHARP = 1.6;
const SENSOR_NOISE = 0.02;
// The shares of its finest detail that a video camera loses: in a texture, at a strong edge, and in colour.
const TEXTURE_SOFTNESS = 0.12;
const EDGE_SOFTNESS = 0.55;
const COLOUR_SMOOTHING = 0.7;
const LUMA = vec3f(0.3, 0.59, 0.11);

// The radius of a thin lens's circle of confusion, in pixels.
fn blur_for(depth: f32) -> f32 {
  // Blur in front of the subject catches the eye, so it has less than a real lens would give it.
  let beyond = 1.0 / studio.focus_distance - 1.0 / depth;
  let defocus = max(beyond, -0.5 * beyond);
  let radius = studio.aperture_radius * defocus / studio.pixel_angle;
  let eased = radius * radius / (radius + CRISP_RADIUS * studio.picture_size.y);
  return min(eased, WIDEST_RADIUS * studio.picture_size.y);
}

fn blur_at(pixel: vec2f) -> f32 {
  return blur_for(depth_at(pixel));
}

// The depth is that of a pixel's middle, so a pixel that something sharp partly covers can pass for the blur behind it.
// Blurring it would leave that outline jagged.
fn least_blur_around(pixel: vec2f) -> f32 {
  return min(min(blur_at(pixel + vec2f(1.0, 0.0)), blur_at(pixel - vec2f(1.0, 0.0))),
             min(blur_at(pixel + vec2f(0.0, 1.0)), blur_at(pixel - vec2f(0.0, 1.0))));
}

// The blur that something in the foreground spreads past its own outline, onto this pixel.
fn blur_spilt_on(pixel: vec2f, depth: f32) -> f32 {
  // Only in a close-up does anything blurred stand in front of something sharp.
  if (studio.focus_distance > 1.5 * studio.stage_radius) {
    return 0.0;
  }
  let angle = 2.0 * PI * pixel_noise(pixel);
  let reach = (0.2 + 0.5 * pixel_noise(pixel + 512.0)) * WIDEST_RADIUS * studio.picture_size.y;
  var spoke = reach * vec2f(cos(angle), sin(angle));
  var nearest = depth;
  for (var tap = 0; tap < 4; tap++) {
    nearest = min(nearest, depth_at(pixel + spoke));
    spoke = vec2f(-spoke.y, spoke.x);
  }
  let radius = blur_for(min(nearest, studio.focus_distance));
  return select(0.0, radius, radius > reach);
}

fn sharp_at(pixel: vec2f) -> vec3f {
  return textureSampleLevel(sharp_picture, smooth_sampler, pixel / studio.picture_size, 0.0).rgb;
}

// Up to NEARLY_SHARP, the taps weigh the nine nearest pixels about evenly. Further out they would skip some, and weave a mesh.
fn mean_around(pixel: vec2f, radius: f32) -> vec3f {
  let reach = 0.7 * select(radius, 1.0, radius < NEARLY_SHARP) * vec2f(1.0, -1.0);
  return 0.25 * (sharp_at(pixel + reach.xx) + sharp_at(pixel + reach.xy) + sharp_at(pixel + reach.yx) + sharp_at(pixel + reach.yy));
}

fn defocused(pixel: vec2f, middle: vec3f, radius: f32, is_foreground: bool) -> vec3f {
  const OUTLINE_PIXELS = 1.8;
  let taps = min(2 + i32(2.5 * radius), 13);
  var sum = vec4f(middle, 1.0);
  // With the same taps at every pixel, a blur would show a mesh.
  let angle = 2.0 * PI * pixel_noise(pixel);
  var spoke = vec2f(cos(angle), sin(angle));
  for (var tap = 1; tap <= taps; tap++) {
    let reach = radius * sqrt(f32(tap) / f32(taps));
    let at = pixel + spoke * reach;
    // Something sharp does not bleed into the blur behind it. Its outline is told by the depth a little further on.
    var weight = 1.0;
    if (!is_foreground) {
      weight = saturate(blur_at(at + OUTLINE_PIXELS * spoke) - reach + 1.0);
    }
    sum += vec4f(sharp_at(at), 1.0) * weight;
    spoke = GOLDEN_TURN * spoke;
  }
  return sum.rgb / sum.a;
}

fn recorded_at(pixel: vec2f) -> vec3f {
  const PLAIN_WITHIN = 0.012;
  let depth = depth_at(pixel);
  var radius = blur_for(depth);
  let own = sharp_at(pixel);
  var around = mean_around(pixel, radius);
  // Most of what is out of focus is bare paper.
  if (radius > 1.0 && all(abs(own - around) < vec3f(PLAIN_WITHIN))) {
    return mix(own, around, 0.8);
  }
  let spilt = blur_spilt_on(pixel, depth);
  let is_foreground = depth < studio.focus_distance || spilt > radius;
  radius = max(radius, spilt);
  if (radius > 0.5 && !is_foreground) {
    let least = least_blur_around(pixel);
    if (least < 0.7 * radius) {
      radius = least;
      around = mean_around(pixel, radius);
    }
  }
  let detail = own - around;
  let brightness = dot(detail, LUMA);
  let softness = mix(TEXTURE_SOFTNESS, EDGE_SOFTNESS, ramp(0.08, 0.24, abs(brightness)));
  let recorded = own - softness * brightness - COLOUR_SMOOTHING * (detail - brightness);
  // A few random taps would fray an outline that is nearly in focus.
  if (radius < NEARLY_SHARP) {
    return mix(recorded, around, 0.85 * ramp(0.4, NEARLY_SHARP, radius));
  }
  return defocused(pixel, own, radius, is_foreground);
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  return vec4f(recorded_at(pixel.xy) + SENSOR_NOISE * (pixel_noise(pixel.xy + 2048.0) - 0.5), 1.0);
}
