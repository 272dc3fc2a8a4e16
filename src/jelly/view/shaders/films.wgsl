// Where one colour of a pattern has set against the next, there is a milky film. The films show that the pattern goes
// on inside, and is not painted on.
//#include "jelly/view/shaders/dye.wgsl"

// How many films lie below a place among the bands.
fn films_below(place: f32) -> f32 {
  // A swirl's were stirred out into ribbons. Thin ones would look like outlines drawn on it.
  let half_width = select(0.06, 0.17, scene.pattern == SWIRL);
  // Two tones take three bands each, and meet only in the middle.
  let held = select(place, clamp(place, 2.6, 3.4), scene.pattern == TWO_TONE);
  return floor(held + 0.5) + smoothstep(-half_width, half_width, fract(held + 0.5) - 0.5);
}

// The light that the films scatter back along a ray, and in w the share of it that they let through.
fn films_along(body: Body, start: vec3f, direction: vec3f) -> vec4f {
  const SAMPLES = 8;
  // From further in than this, the dye lets little of their light out.
  const REACH = 0.7;
  // Both are powers of a colour: for a unit of length, and for what has soaked into a film.
  const DYE_STRENGTH = 2.4;
  const STAINING = 0.28;
  const MILKINESS = 0.5;
  let entry = place(body, start);
  let run = entry.unbend * direction * REACH;
  var seen = vec4f(0.0, 0.0, 0.0, 1.0);
  var passed = vec3f(1.0);
  var last_place = band_place(grain_at(body, start).material);
  var share = 0.0;
  for (var count = 1; count <= SAMPLES; count++) {
    let next_share = square(f32(count) / f32(SAMPLES));
    let next_rest = start + run * next_share;
    let is_inside = ramp(0.01, -0.01 - 0.1 * share, field_at(body, next_rest).w);
    let next_place = band_place(grain_at(body, next_rest).material);
    let low = min(last_place, next_place) - 0.025;
    let high = max(last_place, next_place) + 0.025;
    let stride = (next_share - share) * REACH * is_inside;
    let stopped = 1.0 - exp(-MILKINESS * stride * (films_below(high) - films_below(low)) / (high - low));
    let film_place = clamp(round(0.5 * (low + high)), low, high);
    let to_film = stride * saturate(abs(film_place - last_place) / (high - low));
    let before_film = pow(mean_colour(last_place, film_place), vec3f(STAINING + DYE_STRENGTH * to_film));
    seen = vec4f(seen.rgb + seen.w * stopped * passed * before_film, seen.w * (1.0 - stopped));
    passed *= pow(mean_colour(last_place, next_place), vec3f(DYE_STRENGTH * stride));
    last_place = next_place;
    share = next_share;
  }
  let brightness = 0.85 + 0.25 * dot(entry.position - body.centre, TOWARDS_KEY);
  return vec4f(brightness * seen.rgb, seen.w);
}
