// From light to the picture's pixels.
//#include "jelly/view/shaders/scene.wgsl"
//#include "engine/studio/shaders/tone.wgsl"

// Every wet surface mirrors a few percent of white. The toe of the curve takes that off, or deep colours would
// be greyed.
fn without_veil(light: vec3f) -> vec3f {
  let veil = 0.03 * daylight();
  let least = min(least_primary(light), 2.0 * veil);
  return light - (least - least * least / (4.0 * veil));
}

// A sensor's green also answers to red and to blue, which shows where one of those is far the brightest.
fn with_crosstalk(light: vec3f) -> vec3f {
  let excess = max(light.rb - max(light.g, 0.55), vec2f(0.0));
  return light + vec3f(0.0, 0.085 * (excess.x + excess.y), 0.035 * excess.x);
}

fn defocus_at(position: vec3f) -> f32 {
  return abs(1.0 - scene.focus_distance / distance(position, scene.eye));
}

// The alpha is how sharp the pixel is, for the lens.
fn develop(light: vec3f, position: vec3f, pixel: vec2f) -> vec4f {
  let from_centre = pixel / scene.picture_size - 0.5;
  let vignette = 1.0 - 0.24 * dot(from_centre, from_centre);
  let dither = (pixel_noise(pixel + 4096.0) - 0.5) / 255.0;
  // A camera's curve is steeper than the light in the middle tones.
  let encoded = encode_srgb(tone_map(with_crosstalk(without_veil(max(light, vec3f(0.0)))) * vignette * 1.14));
  let graded = mix(encoded, encoded * encoded * (3.0 - 2.0 * encoded), 0.22);
  return vec4f(graded + dither, saturate(1.0 - 2.5 * defocus_at(position)));
}
