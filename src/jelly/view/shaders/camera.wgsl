// The lens and the sensor: smooths the edges that were traced inside the jelly, blurs what is out of focus, and
// adds bloom and a trace of noise.
//#include "engine/studio/shaders/screen_pass.wgsl"
//#include "jelly/view/shaders/scene.wgsl"

@group(0) @binding(8) var picture: texture_2d<f32>;
@group(0) @binding(9) var glare: texture_2d<f32>;

// In shares of the picture's shorter side, which the plate fills.
const WIDEST_BLUR = 0.014;
const SENSOR_NOISE = 0.02;

fn picture_at(pixel: vec2f) -> vec4f {
  return textureSampleLevel(picture, smooth_sampler, pixel / scene.picture_size, 0.0);
}

fn blur_of(sharpness: f32) -> f32 {
  return max(0.84 - sharpness, 0.0) * WIDEST_BLUR * min(scene.picture_size.x, scene.picture_size.y);
}

// A pixel that a sharp outline partly covers must stay as it is, or the outline would be jagged again.
fn sharpest_around(pixel: vec2f, own: f32) -> f32 {
  let across = max(picture_at(pixel + vec2f(1.0, 0.0)).a, picture_at(pixel - vec2f(1.0, 0.0)).a);
  let down = max(picture_at(pixel + vec2f(0.0, 1.0)).a, picture_at(pixel - vec2f(0.0, 1.0)).a);
  return max(own, max(across, down));
}

// Multisampling cannot reach an edge that a shader draws, so such an edge is blurred along its length.
fn smoothed(pixel: vec2f, middle: vec3f) -> vec3f {
  const WEIGHTS = vec3f(0.5, 0.4, 0.1);
  let rising = dot(picture_at(pixel + vec2f(0.5, 0.5)).rgb - picture_at(pixel - vec2f(0.5, 0.5)).rgb, WEIGHTS);
  let falling = dot(picture_at(pixel + vec2f(0.5, -0.5)).rgb - picture_at(pixel - vec2f(0.5, -0.5)).rgb, WEIGHTS);
  let along = vec2f(falling - rising, falling + rising);
  let strength = ramp(0.01, 0.06, length(along));
  if (strength == 0.0) {
    return middle;
  }
  let stride = normalize(along);
  let near = picture_at(pixel + 0.6 * stride).rgb + picture_at(pixel - 0.6 * stride).rgb;
  let far = picture_at(pixel + 1.7 * stride).rgb + picture_at(pixel - 1.7 * stride).rgb;
  return mix(middle, 0.34 * near + 0.16 * far, strength);
}

fn defocused(pixel: vec2f, middle: vec3f, radius: f32) -> vec3f {
  let taps = min(4 + i32(2.5 * radius), 18);
  var sum = vec4f(middle, 1.0);
  let angle = 2.0 * PI * pixel_noise(pixel);
  var spoke = vec2f(cos(angle), sin(angle));
  for (var tap = 1; tap < taps; tap++) {
    let reach = radius * sqrt(f32(tap) / f32(taps - 1));
    let found = picture_at(pixel + spoke * reach);
    // Something sharp does not bleed into the blur beside it.
    sum += vec4f(found.rgb, 1.0) * saturate(blur_of(found.a) - reach + 1.0);
    spoke = GOLDEN_TURN * spoke;
  }
  return sum.rgb / sum.a;
}

// The knife's trail: a sliver of light that is widest near the finger, with a dark edge to show it on the plate.
fn with_trail(colour: vec3f, pixel: vec2f) -> vec3f {
  let start = scene.trail.xy * scene.picture_size;
  let stroke = scene.trail.zw * scene.picture_size - start;
  let along = saturate(dot(pixel - start, stroke) / (dot(stroke, stroke) + 1.0));
  let half_width = scene.picture_size.y * 0.0034 * sqrt(along) * sqrt(saturate(14.0 * (1.0 - along)));
  let outside = distance(pixel, start + stroke * along) - half_width;
  let edged = mix(colour, vec3f(0.2, 0.18, 0.2), 0.55 * scene.trail_opacity * ramp(2.2, 0.3, outside));
  return mix(edged, vec3f(1.0), scene.trail_opacity * ramp(0.3, -0.8, outside));
}

fn through_lens(pixel: vec2f) -> vec3f {
  // Most of what is out of focus is so plain that four taps give the same answer as all of them.
  const PLAIN_WITHIN = 0.016;
  let middle = picture_at(pixel);
  let own_radius = blur_of(middle.a) * scene.has_lens;
  let angle = 2.0 * PI * pixel_noise(pixel);
  var spoke = max(0.75 * own_radius, 0.7) * vec2f(cos(angle), sin(angle));
  var sum = middle;
  var spread = vec4f(0.0);
  for (var tap = 0; tap < 4; tap++) {
    let found = picture_at(pixel + spoke);
    sum += found;
    spread = max(spread, abs(found - middle));
    spoke = vec2f(-spoke.y, spoke.x);
  }
  if (all(spread.rgb < vec3f(PLAIN_WITHIN))) {
    return 0.2 * sum.rgb;
  }
  let radius = blur_of(sharpest_around(pixel, middle.a)) * scene.has_lens;
  if (radius > 2.0) {
    return defocused(pixel, middle.rgb, radius);
  }
  let colour = smoothed(pixel, middle.rgb);
  if (radius < 0.3) {
    return colour;
  }
  return defocused(pixel, colour, radius);
}

// A sensor's colours are worked out from several of its cells, so its noise is coarser than a pixel.
fn sensor_grain(pixel: vec2f) -> f32 {
  let clumps = floor(GOLDEN_TURN * pixel * 0.62) + 16384.0;
  return pixel_noise(pixel + 2048.0) + 0.9 * pixel_noise(clumps) - 0.95;
}

fn with_bloom(colour: vec3f, pixel: vec2f) -> vec3f {
  var bloom = vec3f(0.0);
  for (var level = 1.0; level < 4.0; level += 1.0) {
    bloom += textureSampleLevel(glare, smooth_sampler, pixel / scene.picture_size, level + scene.glow).rgb;
  }
  return colour + (1.0 - colour) * saturate(mix(0.1, 0.15, scene.glow) * bloom);
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  var colour = through_lens(pixel.xy);
  if (scene.has_lens + scene.glow > 0.0) {
    colour = with_bloom(colour, pixel.xy);
  }
  if (scene.trail_opacity > 0.0) {
    colour = with_trail(colour, pixel.xy);
  }
  // The camera's curve flattens it in the highlights.
  let noisiness = SENSOR_NOISE * ramp(1.15, 0.35, colour.g);
  return vec4f(colour + noisiness * sensor_grain(pixel.xy), 1.0);
}
