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
  let afterglow = mix(vec3f(0.68, 0.33, 0.31), vec3f(1.15, 0.45, 0.14), exp(-2.2 * from_sun));
  light = mix(light, afterglow, ramp(0.72, -0.05, altitude));
  return light + vec3f(0.6, 0.22, 0.04) * exp(-9.0 * from_sun);
}

fn sky(place: vec2f) -> vec3f {
  let from_sun = distance(place, sun_place());
  let sun = vec3f(1.9, 0.9, 0.34) * ramp(0.026, 0.021, from_sun) +
            vec3f(0.7, 0.34, 0.08) * exp(-28.0 * from_sun);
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
  // The nearest range comes first. Three are wooded, and the two beyond them are bare peaks.
  var feet = array(0.97, 0.78, 0.68, 0.605, 0.54);
  var colours = array(vec3f(0.006, 0.011, 0.02), vec3f(0.016, 0.028, 0.052), vec3f(0.04, 0.053, 0.11),
                      vec3f(0.075, 0.082, 0.19), vec3f(0.11, 0.115, 0.26));
  for (var number = 0; number < 5; number++) {
    let range = f32(number);
    let distance = saturate((range - 1.0) / 3.0);
    let rise = 0.12 + 0.09 * distance;
    if (place.y < feet[number] - rise - 0.06) {
      continue;
    }
    let along = place.x * (1.6 + 0.7 * range);
    let sharpness = ramp(0.2, 0.8, distance);
    var crest = feet[number] - rise * skyline(along, range, sharpness);
    if (number < 3) {
      crest -= 0.06 / (1.0 + 1.4 * range) * treetops(place.x * (36.0 + 40.0 * range), range);
    }
    if (place.y < crest) {
      continue;
    }
    var hill = colours[number];
    if (number >= 3) {
      // Spurs run down from each peak, and the faces turned to the sun catch it.
      let spur = along + (7.0 * mottle(place * vec2f(14.0, 20.0)) + 3.0 * mottle(place * 70.0) -
                          5.0) * (place.y - crest);
      let slope = skyline(spur + 0.05, range, 1.0) - skyline(spur - 0.05, range, 1.0);
      let lit = ramp(-0.01, 0.02, slope * sign(place.x - sun_place().x)) * ramp(0.09, 0.0, place.y - crest);
      hill += vec3f(0.13, 0.055, 0.02) * lit * distance;
    }
    // Mist lies in the valleys.
    let valley = ramp(-0.1, 0.12, place.y - feet[number]) * min(range, 1.0);
    let mist = 0.008 * range + 0.24 * distance * distance + (0.045 + 0.3 * distance) * valley;
    return mix(hill, mix(vec3f(0.4, 0.42, 0.7), haze(vec2f(place.x, 0.5)), sqrt(distance)), mist);
  }
  return sky(place);
}
