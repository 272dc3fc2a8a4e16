// What is behind the world: an evening sky, and ranges of hills that fade into its haze.
//#include "falling_sand/view/shaders/view.wgsl"

// Here places are in heights of the world, from its top left.
const HORIZON = 0.56;
const SUN_HEIGHT = 0.375;

fn sun_place() -> vec2f {
  return vec2f(0.36 * view.size.x / view.size.y, SUN_HEIGHT);
}

// The light that the air scatters, which also veils the hills.
fn haze(place: vec2f) -> vec3f {
  let altitude = saturate(1.0 - place.y / HORIZON);
  let from_sun = length((place - sun_place()) * vec2f(0.55, 1.3));
  var light = mix(vec3f(0.135, 0.235, 0.47), vec3f(0.018, 0.05, 0.175), ramp(0.3, 1.15, altitude));
  let afterglow = mix(vec3f(0.62, 0.36, 0.36), vec3f(0.98, 0.52, 0.22), exp(-2.2 * from_sun));
  light = mix(light, afterglow, ramp(0.72, -0.05, altitude));
  return light + vec3f(0.5, 0.27, 0.09) * exp(-9.0 * from_sun);
}

fn sky(place: vec2f) -> vec3f {
  let from_sun = distance(place, sun_place());
  let sun = vec3f(1.9, 1.45, 0.8) * ramp(0.026, 0.021, from_sun) + vec3f(0.7, 0.42, 0.14) * exp(-28.0 * from_sun);
  let along = vec2f(1.6 * place.x + 0.004 * view.seconds + view.seed, 26.0 * place.y + 2.0 * place.x);
  let cirrus = 0.6 * mottle(along) + 0.4 * mottle(along * vec2f(3.1, 2.3));
  let veil = ramp(0.52, 0.9, cirrus) * ramp(0.08, 0.36, place.y);
  return mix(haze(place), vec3f(0.85, 0.5, 0.42), 0.42 * veil) + sun;
}

// From 0 to 1: sharp peaks for a `sharpness` of 1, and round hills for 0.
fn skyline(along: f32, range: f32, sharpness: f32) -> f32 {
  var height = 0.0;
  var weight = 0.55;
  var scale = 1.0;
  for (var octave = 0; octave < 4; octave++) {
    let swell = undulate(along * scale + view.seed, 4.0 * range + f32(octave));
    let ridge = abs(2.0 * fract(along * scale * 0.5 + 0.45 * swell + view.seed * 0.37 + range * 0.3) - 1.0);
    height += weight * mix(swell, ridge * (0.55 + 0.45 * swell), sharpness);
    weight *= 0.42;
    scale *= 2.37;
  }
  return height;
}

// The tops of a forest of firs, from 0 to 1.
fn treetops(along: f32, range: f32) -> f32 {
  let tree = floor(along);
  return (0.35 + 0.65 * speck(vec2f(tree, range))) * (1.0 - abs(2.0 * (along - tree) - 1.0));
}

fn backdrop(cell_place: vec2f) -> vec3f {
  let place = cell_place / view.size.y;
  // The nearest range comes first.
  for (var number = 0; number < 4 && place.y > 0.3; number++) {
    let range = f32(number);
    let distance = range / 3.0;
    let foot = 0.74 - 0.068 * range;
    let rise = 0.12 + 0.03 * range;
    if (place.y < foot - rise - 0.03) {
      continue;
    }
    var crest = foot - rise * skyline(place.x * (2.2 + 0.75 * range), range, ramp(0.2, 0.8, distance));
    if (number < 2) {
      crest -= (0.026 - 0.011 * range) * treetops(place.x * (75.0 + 45.0 * range), range);
    }
    if (place.y > crest) {
      let hill = mix(vec3f(0.016, 0.028, 0.052), vec3f(0.11, 0.115, 0.26), distance);
      // Mist lies in the valleys.
      let mist = 0.025 + 0.3 * distance * distance + 0.2 * distance * ramp(0.0, 0.12, place.y - crest);
      let depths = mix(1.0, 0.4, ramp(0.68, 1.0, place.y));
      return mix(hill, haze(vec2f(place.x, 0.47)), mist) * depths;
    }
  }
  return sky(place);
}
