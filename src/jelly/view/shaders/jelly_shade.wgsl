// The jelly's coloured shadow, from the key light and from the sky. The caustics are added on top.
//#include "jelly/view/shaders/map_texel.wgsl"
//#include "jelly/view/shaders/stage.wgsl"

@group(0) @binding(8) var thickness_map: texture_2d<f32>;

// The tangent of the window's angular radius.
const KEY_SIZE = 0.13;

fn sums_around(place: vec2f, radius: f32) -> vec4f {
  let texel = 2.0 * MAP_FOCUS / f32(textureDimensions(thickness_map).x);
  return max(textureSampleLevel(thickness_map, smooth_sampler, to_map(place), log2(radius / texel)), vec4f(0.0));
}

// Clear jelly's own tint is too faint to colour a shadow. What gets through it has lost a little blue, which is scattered.
fn shadow_colour() -> vec3f {
  return mix(scene.colour, vec3f(0.91, 0.915, 0.85), clearness());
}

// Most light that enters is bent away from where it was going, and the rest is tinted.
fn key_passed(place: vec2f) -> vec3f {
  const TAPS = 14;
  let wide = sums_around(place, 0.5);
  if (wide.r < 1e-4) {
    return vec3f(1.0);
  }
  let sums = sums_around(place, 0.09) + 0.02 * wide;
  let height = max(sums.g / sums.r + TABLE_HEIGHT - ground_height(place), 0.0);
  let radius = 0.012 + KEY_SIZE * height / TOWARDS_KEY.y;
  var passed = vec3f(0.0);
  var spoke = vec2f(radius, 0.0);
  for (var tap = 0; tap < TAPS; tap++) {
    let thickness = sums_around(place + spoke * sqrt((f32(tap) + 0.5) / f32(TAPS)), 0.3 * radius).r;
    let tinted = mix(0.5, 0.6, clearness()) * pow(shadow_colour(), vec3f(0.5 + thickness + 1.6 * clearness()));
    passed += mix(vec3f(1.0), tinted, ramp(0.0, 0.05 + 0.35 * radius, thickness));
    spoke = GOLDEN_TURN * spoke;
  }
  return passed / f32(TAPS);
}

// At each of a few scales, jelly that is about that near hides a share of the sky.
fn sky_passed(place: vec2f) -> vec3f {
  let ground = ground_height(place) - TABLE_HEIGHT;
  const GLOW_SPILL = 1.7;
  var passed = vec3f(1.0);
  let hue = pow(shadow_colour(), vec3f(0.5 + 2.5 * clearness()));
  var covered = 0.0;
  for (var radius = 0.016; radius < 1.0; radius *= 2.2) {
    let sums = sums_around(place, radius);
    let underside = max(sums.a / (sums.b + 1e-4) - 0.5 * max(sums.b, 0.7) - ground, 0.0);
    let hidden = sums.b / (sums.b + 0.6 * radius + 0.04) * ramp(3.0 * radius, 0.0, underside);
    passed *= mix(vec3f(1.0), mix(0.25, 0.95, ramp(0.0, 0.3, radius)) * hue, mix(0.85, 0.44, ramp(0.0, 0.2, radius)) * hidden);
    covered += hidden * (0.3 + radius);
  }
  return passed + scene.glow * scene.colour * (covered * GLOW_SPILL / daylight());
}

@fragment
fn fs_main(texel: Texel) -> @location(0) vec4f {
  let place = from_map(texel.uv);
  let height = plate_height(length(place)) * ramp(PLATE_RADIUS + 0.1, PLATE_RADIUS, length(place));
  // What light the plate has already stopped, the jelly cannot shade.
  let beside_plate_shadow = length(cast_down(vec3f(place.x, TABLE_HEIGHT - RIM_HEIGHT, place.y))) - PLATE_RADIUS;
  let is_on_plate = ramp(0.04, 0.0, length(place) - PLATE_RADIUS);
  let is_lit = max(ramp(-0.12, 0.13, beside_plate_shadow), is_on_plate);
  let through_jelly = key_passed(cast_down(vec3f(place.x, height, place.y)));
  // Beyond the plate's own shadow, one at full strength would look adrift.
  let key = mix(vec3f(1.0), through_jelly, is_lit * mix(0.65, 1.0, is_on_plate));
  // The far side glows, and colours the soft light that falls in the shadow.
  let glow = mix(vec3f(1.0), at_full_strength(through_jelly), 0.4);
  return vec4f(mix(sky_passed(place) * glow, key, KEY_SHARE), 0.0);
}
