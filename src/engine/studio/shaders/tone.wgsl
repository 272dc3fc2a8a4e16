// The tone curve, and the encoding of the screen.

// Leaves colours as they are below a knee, then rolls the brightest channel off and lets the others follow, so
// that hues survive. The shoulder is that of the Khronos PBR Neutral curve.
fn tone_map(light: vec3f) -> vec3f {
  const KNEE = 0.8;
  const DESATURATION = 0.15;
  let peak = max(light.r, max(light.g, light.b));
  if (peak < KNEE) {
    return light;
  }
  let headroom = 1.0 - KNEE;
  let rolled = 1.0 - headroom * headroom / (peak + headroom - KNEE);
  let whiteness = 1.0 - 1.0 / (DESATURATION * (peak - rolled) + 1.0);
  return mix(light * rolled / peak, vec3f(rolled), whiteness);
}

fn encode_srgb(linear: vec3f) -> vec3f {
  return select(1.055 * pow(linear, vec3f(1.0 / 2.4)) - 0.055, 12.92 * linear, linear < vec3f(0.0031308));
}
