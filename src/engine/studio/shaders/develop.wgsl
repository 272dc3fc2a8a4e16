// From light to the picture's pixels.
//#include "engine/studio/shaders/frame.wgsl"
//#include "engine/studio/shaders/tone.wgsl"

// Each channel of a sensor fills up by itself, so a bright colour goes paler in the light and keeps its detail.
fn expose(light: vec3f) -> vec3f {
  const KNEE = 0.62;
  const HEADROOM = 1.04 - KNEE;
  let over = max(light - KNEE, vec3f(0.0));
  return mix(light - over + HEADROOM * over / (over + HEADROOM), tone_map(light), 0.45);
}

fn develop(light: vec3f, pixel: vec2f) -> vec3f {
  let from_centre = pixel / studio.picture_size - 0.5;
  let vignette = 1.0 - 0.32 * dot(from_centre, from_centre) - 0.12 * from_centre.x;
  // A level of dither keeps the sweep's gradients from banding.
  let dither = pixel_noise(pixel + 4096.0) - 0.5;
  // A camera's curve is a little steeper than the light.
  let brightness = max(dot(light, vec3f(0.3, 0.5, 0.2)), 1e-4);
  let contrast = 1.1 * pow(brightness, 0.22);
  return encode_srgb(expose(max(light, vec3f(0.0)) * vignette * contrast)) + dither / 255.0;
}
