// The colour of the jelly along a ray.
//
// Multiplying the colours that a ray passes through would turn any rainbow to mud. So they are averaged, the
// nearest counting most, as the jelly's slight cloudiness would have it.
//#include "jelly/view/shaders/piece.wgsl"

// Mirror `Pattern` in look.h.
const PLAIN = 0;
const LAYERS = 1;
const SWIRL = 2;
const TWO_TONE = 3;
const BANDS = 6.0;

fn is_plain() -> bool {
  return !IS_FINAL || scene.pattern == PLAIN;
}

// Where a material position lies among the bands. The swirl goes round them again and again.
fn band_place(material: vec3f) -> f32 {
  if (scene.pattern == SWIRL) {
    // It is wound round a slanting axis, most tightly in the middle, as by a spoon.
    const AXIS = vec3f(0.36, 0.48, 0.8);
    let across = material - AXIS * dot(material, AXIS);
    let angle = 2.3 * ramp(1.45, 0.0, length(across));
    let wound = material + across * (cos(angle) - 1.0) + cross(AXIS, across) * sin(angle);
    let stirred = wound + 0.3 * sin(2.3 * wound.yzx + vec3f(0.4, 2.1, 4.0));
    let folded = stirred + 0.2 * sin(3.9 * stirred.zxy + 1.0);
    let feathered = folded + 0.13 * sin(7.3 * folded.yzx + 2.6 * sin(5.1 * folded.zxy));
    // This turns the reds and yellows to the default view. Blues and purples there would look like resin.
    const MIDDLE = 3.62 * BANDS;
    return MIDDLE + dot(feathered, vec3f(0.94, 0.76, -0.78));
  }
  // No layer is poured quite level, or as thick as the last.
  let poured = material.y + 0.035 * sin(7.0 * material.y + 1.3 * material.x) + 0.012 * sin(4.0 * material.z + 9.0 * material.y);
  let across = select(dot(material, vec3f(0.707, 0.707, 0.0)), poured, scene.pattern == LAYERS);
  return clamp(0.5 * BANDS * (across + 1.0), 0.2, BANDS - 0.2);
}

fn band_sum(place: f32) -> vec3f {
  let rounds = floor(place / BANDS);
  let within = place - rounds * BANDS;
  let band = min(i32(within), 5);
  return rounds * scene.band_sums[6].rgb + mix(scene.band_sums[band].rgb, scene.band_sums[band + 1].rgb, within - f32(band));
}

// The exact mean between two places, which leaves no banding however few the samples.
fn mean_colour(first: f32, second: f32) -> vec3f {
  // Colours that were stirred together have run into each other.
  let bleeding = select(0.02, 0.3, scene.pattern == SWIRL);
  let low = min(first, second) - bleeding;
  let high = max(first, second) + bleeding;
  return max((band_sum(high) - band_sum(low)) / (high - low), vec3f(1e-3));
}

fn colour_at(body: Body, rest: vec3f) -> vec3f {
  if (is_plain()) {
    return scene.colour;
  }
  let place = band_place(grain_at(body, rest).material);
  return mean_colour(place, place);
}

struct Dye {
  // The logarithms of the colours so far, weighted, and in w the weights.
  sum: vec4f,
  colour: vec3f,
  length: f32,
}

fn no_dye() -> Dye {
  return Dye(vec4f(0.0), scene.colour, 0.0);
}

// The mean strength of the dye between two places. A swirl's lies in ribbons, with pale jelly between them, through
// which the deeper ones show.
fn mean_strength(first: f32, second: f32) -> f32 {
  if (scene.pattern != SWIRL) {
    return 1.0;
  }
  let half_span = PI * abs(second - first) + 0.01;
  return 1.0 - 0.92 * cos(PI * (first + second)) * sin(half_span) / half_span;
}

// Carries a ray's dye on for `length`, from one rest position to another.
fn dye_along(before: Dye, body: Body, start: vec3f, end: vec3f, length: f32) -> Dye {
  const SAMPLES = 6;
  // Layers must stay crisp, and a swirl must be seen to go on inside.
  let fading = select(10.0, 3.2, scene.pattern == SWIRL);
  if (is_plain() || before.length > 1.6) {
    return Dye(before.sum, before.colour, before.length + length);
  }
  var sum = before.sum;
  var place = band_place(grain_at(body, start).material);
  var share = 0.0;
  var dyed = before.length;
  for (var count = 1; count <= SAMPLES; count++) {
    let next_share = square(f32(count) / f32(SAMPLES));
    let next_place = band_place(grain_at(body, mix(start, end, next_share)).material);
    let next_dyed = dyed + (next_share - share) * length * mean_strength(place, next_place);
    let weight = exp(-fading * dyed) - exp(-fading * next_dyed);
    dyed = next_dyed;
    sum += vec4f(log(mean_colour(place, next_place)), 1.0) * (weight + 1e-6);
    place = next_place;
    share = next_share;
  }
  // The mean of logarithms keeps the mixture saturated, and this gives it back the brightness that that costs.
  let mixture = exp(sum.rgb / sum.w);
  let peak = greatest_primary(mixture);
  // A swirl mixes more colours than layers do, and loses more.
  let restored = select(0.22, 0.55, scene.pattern == SWIRL);
  return Dye(sum, mixture * (mix(peak, 0.74, restored) / peak), dyed);
}
