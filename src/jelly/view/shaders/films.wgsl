// Where one colour of a pattern has set against the next, there is a milky film. The films show that the pattern goes
// on inside, and is not painted on.
//#include "jelly/view/shaders/dye.wgsl"

// How many films lie below a place among the bands.
fn films_below(place: f32) -> f32 {
  const HALF_WIDTH = 0.06;
  return floor(place + 0.5) + smoothstep(-HALF_WIDTH, HALF_WIDTH, fract(place + 0.5) - 0.5);
}

// The light that the films scatter back along a ray, and in w the share of it that they let through.
fn films_along(body: Body, start: vec3f, end: vec3f, length: f32) -> vec4f {
  const SAMPLES = 8;
  // Both are powers of a colour: for a unit of length, and for what has soaked into a film.
  const DYE_STRENGTH = 2.4;
  const STAINING = 0.28;
  let cloudiness = select(0.75, 0.45, scene.pattern == SWIRL);
  var seen = vec4f(0.0, 0.0, 0.0, 1.0);
  var passed = vec3f(1.0);
  var place = band_place(grain_at(body, start).material);
  var share = 0.0;
  for (var count = 1; count <= SAMPLES; count++) {
    let next_share = square(f32(count) / f32(SAMPLES));
    let next_place = band_place(grain_at(body, mix(start, end, next_share)).material);
    let low = min(place, next_place) - 0.025;
    let high = max(place, next_place) + 0.025;
    let stride = (next_share - share) * length;
    let stopped = 1.0 - exp(-cloudiness * stride * (films_below(high) - films_below(low)) / (high - low));
    let film_place = clamp(round(0.5 * (low + high)), low, high);
    let to_film = stride * saturate(abs(film_place - place) / (high - low));
    let before_film = pow(mean_colour(place, film_place), vec3f(STAINING + DYE_STRENGTH * to_film));
    seen = vec4f(seen.rgb + seen.w * stopped * passed * before_film, seen.w * (1.0 - stopped));
    passed *= pow(mean_colour(place, next_place), vec3f(DYE_STRENGTH * stride));
    place = next_place;
    share = next_share;
  }
  return seen;
}
