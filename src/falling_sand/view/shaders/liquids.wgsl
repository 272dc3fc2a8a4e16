// Water and oil: their depths, their surfaces and their foam.
//#include "falling_sand/view/shaders/surroundings.wgsl"

const FOAM = vec3f(0.86, 0.82, 0.86);
// The top of a pool shows the sky to this depth, as if it were seen from a little above.
const MIRROR_CELLS = 9.0;

// Bright threads where ripples focus the light.
fn caustics(place: vec2f) -> f32 {
  let drift = vec2f(0.35, 0.2) * view.seconds;
  let ripples = mottle(place / vec2f(9.0, 5.0) + drift) - mottle(place / vec2f(7.0, 4.5) + 31.0 - drift);
  return ramp(0.16, 0.0, abs(ripples));
}

// Where the backdrop is seen, through liquid.
fn swayed(place: vec2f) -> vec2f {
  return place + vec2f(2.0 * mottle(place / vec2f(14.0, 3.0) + vec2f(0.0, view.seconds)) - 1.0, 0.0);
}

fn clear_liquid(colour: vec3f, scenery: vec3f, place: vec2f, depth: f32) -> vec3f {
  let time = view.seconds;
  let behind = scenery * sqrt(colour) * 0.4 * exp(-1.2 * depth);
  let shallows = colour * vec3f(1.0, 0.95, 0.52);
  let deeps = colour * vec3f(0.1, 0.085, 0.13);
  let slant = place.x - 0.42 * place.y;
  let shafts = undulate(slant / 9.0 + 0.3 * time, 60.0) * undulate(slant / 4.0 - 0.45 * time, 61.0);
  let sunlit = exp(-1.7 * depth) * (0.78 + 0.3 * caustics(place) * exp(-2.0 * depth));
  return behind + mix(deeps, shallows, sunlit + 0.5 * shafts * exp(-depth) * ramp(0.0, 0.2, depth));
}

// How many cells under the open air a place is, up to MIRROR_CELLS. A bubble does not count.
fn cells_under_air(place: vec2f) -> f32 {
  let up = vec2f(0.0, -view.down);
  if (cover_at(place + 6.0 * up, 2.5).g > 0.9) {
    return MIRROR_CELLS;
  }
  for (var cells = 0.0; cells < MIRROR_CELLS; cells += 1.0) {
    let over = place + (cells + 1.0) * up;
    let cell = cell_at(over);
    if (is_open(cell) && cell.material != CREATURE && cover_at(over + 1.5 * up, 1.5).g < 0.5) {
      return cells;
    }
  }
  return MIRROR_CELLS;
}

// The sky on the ripples, and a path of glitter under the sun.
fn add_reflection(body: vec3f, place: vec2f, under: f32, depth: f32) -> vec3f {
  let nearness = 1.0 - under / MIRROR_CELLS;
  let lanes = vec2f(place.x / (4.0 + under), 1.3 * place.y);
  let ripple = 0.5 * mottle(lanes + vec2f(0.9, 0.5) * view.seconds) +
               0.5 * mottle(0.6 * lanes - vec2f(0.7, -0.4) * view.seconds);
  let across = place.x / view.size.y;
  let glitter = exp(-7.0 * abs(across - sun_place().x)) * ramp(0.5, 0.75, ripple);
  let sky = 0.8 * haze(vec2f(across, 0.14 + 0.3 * nearness)) + 1.3 * RIM_LIGHT * glitter * nearness;
  let share = select(ramp(0.0, 0.7, nearness + 1.1 * ripple - 0.85) * nearness, 0.5 + 0.6 * ripple,
                     under == 0.0);
  return mix(body, sky, share * exp(-0.9 * depth));
}

fn murky_liquid(cell: Cell, place: vec2f, depth: f32) -> vec3f {
  let swirls = mottle(place / vec2f(15.0, 4.0) + 2.0 * mottle(place / 9.0 + 0.1 * view.seconds));
  let gloss = ramp(0.1, 0.0, abs(swirls - 0.5));
  return cell.colour * (0.12 + 1.6 * exp(-1.8 * depth) + 0.14 * swirls + 0.3 * gloss);
}

// Where it is stirred and mixed with air, it is white. In a stream the white is drawn out into threads.
fn froth(cell: Cell, place: vec2f) -> f32 {
  let near = cover_at(place, 1.4);
  let far = cover_at(place, 3.0);
  let airy = saturate(1.0 - 0.5 * (near.r + near.g + far.r + far.g));
  if (is_streaming(cell)) {
    let threads = mottle(vec2f(place.x / 1.2, place.y * view.down / 16.0 - 12.0 * view.seconds));
    return saturate(2.0 * airy) * (0.15 + 0.75 * threads * threads);
  }
  let churn = place / 3.0 + vec2f(0.0, -5.0 * view.seconds);
  let lace = 0.65 * mottle(churn) + 0.35 * mottle(2.3 * churn) + 0.15 * view.grain * (cell.tone - 0.5);
  let stirred = select(0.7 * cell.speed, 1.0, cell.is_lively);
  return 0.9 * stirred * ramp(0.42, 0.8, lace + 1.1 * airy - select(0.3, 0.0, cell.is_lively));
}

// Where the surface is churned or boiling, bubbles are carried down under it.
fn bubbles(place: vec2f) -> f32 {
  let up = vec2f(0.0, -view.down);
  let churning = cover_at(place + 7.0 * up, 2.5).a + 0.5 * cover_at(place + 17.0 * up, 3.0).a;
  let plume = ramp(0.002, 0.035, churning);
  let rising = place - 14.0 * view.seconds * up;
  return 0.16 * plume * mottle(rising / 5.0) + 0.25 * ramp(0.0, 0.12,
                                                           mottle(rising / 1.3) + 0.26 * plume - 1.0);
}

fn light_liquid(cell: Cell, scenery: vec3f, place: vec2f, depth: f32, firelight: vec3f) -> vec3f {
  let under = cells_under_air(place);
  if (cell.finish == MURKY_LIQUID) {
    let body = murky_liquid(cell, place, depth) * (1.0 + firelight);
    return mix(body, add_reflection(body, place, 3.0 * under, depth), 0.4);
  }
  var body = clear_liquid(cell.colour, scenery, place, depth);
  body *= 1.0 + view.grain * (2.0 * cell.tone - 1.0) * cell.jitter;
  // The sun shines through whatever stands thin against the sky.
  let beside = cover_at(place - vec2f(9.0, 0.0), 3.0) + cover_at(place + vec2f(9.0, 0.0), 3.0);
  let thinness = ramp(1.9, 0.9, beside.r + beside.g) * ramp(0.75, 0.55, place.y / view.size.y);
  body += thinness * sqrt(cell.colour) * vec3f(0.9, 0.55, 0.2) * 0.5;
  if (!is_streaming(cell) && under < MIRROR_CELLS) {
    body = add_reflection(body, place, under, depth);
  }
  let white = mix(FOAM, cell.colour, 0.15) * (0.3 + 0.7 * exp(-0.6 * depth));
  return mix(body, white, max(froth(cell, place), bubbles(place))) * (1.0 + 0.4 * firelight) +
         0.1 * firelight;
}

// What a clear liquid shows in the air beside it: bubbles, the crests of ripples, and the trails of drops.
fn add_water_in_air(air: vec3f, scenery: vec3f, place: vec2f, depth: f32) -> vec3f {
  let beside = cell_at(place + vec2f(1.0, 0.0));
  if (beside.finish == CLEAR_LIQUID && cover_at(place, 1.3).g > 0.55) {
    return mix(clear_liquid(beside.colour, scenery, place, depth), FOAM, 0.2 * exp(-0.7 * depth));
  }
  let down = vec2f(0.0, view.down);
  let pool = cell_at(place + down);
  if (pool.finish == CLEAR_LIQUID && cover_at(place + 3.0 * down, 1.0).g > 0.9) {
    let swell = undulate(place.x / 7.0 + 1.3 * view.seconds, 62.0) +
                undulate(place.x / 11.0 - view.seconds, 63.0);
    let crest = add_reflection(clear_liquid(pool.colour, scenery, place, depth), place, 0.0, depth);
    return mix(air, crest, ramp(0.9, 1.25, swell));
  }
  for (var behind = 1.0; behind < 4.0; behind += 1.0) {
    let drop = cell_at(place + behind * down);
    if ((drop.finish == STREAK || drop.finish == CLEAR_LIQUID) && drop.speed > behind) {
      return mix(air, mix(drop.colour, FOAM, 0.4), 0.42 - 0.1 * behind);
    }
  }
  return air;
}
