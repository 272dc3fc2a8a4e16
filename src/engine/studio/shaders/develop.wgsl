// From light to the picture's pixels.
//#include "engine/studio/shaders/frame.wgsl"
//#include "engine/studio/shaders/tone.wgsl"

fn develop(light: vec3f, pixel: vec2f) -> vec3f {
  let from_centre = pixel / studio.picture_size - 0.5;
  let vignette = 1.0 - 0.26 * dot(from_centre, from_centre);
  // A level of dither keeps the sweep's gradients from banding.
  let dither = pixel_noise(pixel + 4096.0) - 0.5;
  // A camera's curve is a little steeper than the light.
  let brightness = max(dot(light, vec3f(0.3, 0.5, 0.2)), 1e-4);
  let contrast = 1.14 * pow(brightness, 0.19);
  return encode_srgb(tone_map(max(light, vec3f(0.0)) * vignette * contrast)) + dither / 255.0;
}
