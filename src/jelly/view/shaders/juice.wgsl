// The juice on the plate: a film that climbs the foot of each piece, and the drops that fell when the jelly was turned out.
//#include "jelly/view/shaders/noise.wgsl"
//#include "jelly/view/shaders/surroundings.wgsl"

struct Juice {
  slope: vec2f,
  // From 0 to about 0.3.
  depth: f32,
}

fn nearness_at(place: vec2f) -> f32 {
  return textureSampleLevel(shade_map, smooth_sampler, to_map(place), 0.0).a;
}

// 0 in the plate's well, and 1 up its slope, where little juice stays.
fn dryness_at(radius: f32) -> f32 {
  return ramp(WELL_RADIUS, PLATE_RADIUS - 0.2, radius);
}

// How far inside a drop a place is, in its radii, and before that the way to its middle.
fn nearest_drop(place: vec2f) -> vec3f {
  // The middle and the radius of each. Most have run together, since single ones look like beads.
  var drops = array(vec3f(-0.3, 0.77, 0.04), vec3f(-0.345, 0.745, 0.026), vec3f(-0.385, 0.735, 0.015), vec3f(-0.47, 0.7, 0.009),
                    vec3f(0.43, 0.76, 0.012), vec3f(0.47, 0.745, 0.02), vec3f(-0.8, 0.3, 0.014), vec3f(0.3, -0.82, 0.05));
  var field = vec3f(0.0);
  for (var index = 0; index < 8; index++) {
    let offset = (drops[index].xy - place) / drops[index].z;
    // Neighbours run together.
    field += vec3f(offset, 1.0) * exp(-1.6 * dot(offset, offset));
  }
  return vec3f(field.xy / (field.z + 1e-6), 1.0 + log(field.z + 1e-6) / 1.6);
}

// How much of the pools and drops is shown. Among them, clear or glowing jelly would be taken for melting ice.
fn spillage() -> f32 {
  return 1.0 - max(clearness(), scene.glow);
}

// Some has run out in pools. Without them, the film would follow the foot like a skirt.
fn pool_at(place: vec2f) -> f32 {
  let front = (place - vec2f(0.1, 0.64)) / vec2f(0.24, 0.17);
  let side = (place - vec2f(-0.62, 0.33)) / vec2f(0.13, 0.2);
  return spillage() * (0.75 * exp(-dot(front, front)) + 0.6 * exp(-dot(side, side)));
}

fn wetness_at(place: vec2f) -> f32 {
  return nearness_at(place) + pool_at(place);
}

fn juice_at(place: vec2f, nearness: f32) -> Juice {
  const STEP = 0.012;
  const DRY_BEYOND = vec2f(0.35, 1.0);
  let radius = length(place);
  let is_dry = radius > PLATE_RADIUS - 0.07 || (nearness < 0.01 && (radius < DRY_BEYOND.x || radius > DRY_BEYOND.y));
  if (is_dry) {
    return Juice(vec2f(0.0), 0.0);
  }
  let raggedness = noise(vec3f(14.0 * place, 0.0));
  let drained = 0.42 + 0.09 * (dryness_at(radius) + clearness());
  let wetness = nearness + pool_at(place);
  let depth = wetness - drained - 0.3 * noise(vec3f(4.2 * place, 0.4)).w - 0.035 * raggedness.w;
  if (depth > 0.0) {
    let rise = vec2f(wetness_at(place + vec2f(STEP, 0.0)), wetness_at(place + vec2f(0.0, STEP))) - wetness - 0.003 * raggedness.xy;
    // In places its edge stands proud, and in others it has wetted the glaze and thins away.
    let is_proud = ramp(-0.85, -0.1, sin(9.0 * place.x + 2.0) * sin(7.0 * place.y) + 0.3 * raggedness.w);
    let steepness = 0.42 * is_proud * square(ramp(0.2, 0.0, depth)) + 0.4 * ramp(0.4, 0.8, nearness);
    let cover = ramp(0.0, mix(0.09, 0.012, is_proud), depth);
    return Juice(rise / (length(rise) + 1e-3) * steepness * cover, (0.08 + 0.22 * min(depth, 0.4)) * cover);
  }
  let drop = nearest_drop(place + 0.006 * raggedness.xy);
  let cover = ramp(0.0, 0.14, drop.z) * spillage();
  return Juice(0.36 * drop.xy * cover, (0.05 + 0.09 * saturate(drop.z)) * cover);
}
