// The streaks in sand that a roller or a rake has drawn out. They are too fine for the cells, so the grid holds only
// the mixture of colours and the line of the drag, and the streaks are sorted out of the mixture here.
//#include "kinetic_sand/view/shaders/sand_material.wgsl"

const STREAK_WIDTH_CM = 0.42;
const STREAK_LENGTH_CM = 2.2;
// A pattern that turned with the drag would swirl, so it is blended between this many fixed directions.
const STREAK_DIRECTIONS = 12.0;

// `Drag` in sand_grid.h, as a vector of at most unit length.
fn unpack_drag(packed: vec2f) -> vec2f {
  return (255.0 * packed - 128.0) / 127.0;
}

fn streaks_along(place: vec3f, direction: f32, pixel_cm: f32) -> vec4f {
  let angle = PI * direction / STREAK_DIRECTIONS;
  let heading = vec2f(cos(angle), sin(angle));
  let along = dot(place.xz, heading) * STREAK_WIDTH_CM / STREAK_LENGTH_CM;
  let drawn_out = vec3f(along, 0.6 * place.y, dot(place.xz, vec2f(-heading.y, heading.x)));
  return roll_dice(drawn_out, STREAK_WIDTH_CM, max(grain_level(STREAK_WIDTH_CM, pixel_cm), 1.0));
}

// How far each colour is favoured here, from about -0.5 to 0.5.
fn find_streaks(place: vec3f, drag: vec2f, pixel_cm: f32) -> vec4f {
  let strength = ramp(0.05, 0.6, length(drag));
  if (strength == 0.0) {
    return vec4f(0.0);
  }
  let direction = STREAK_DIRECTIONS * fract(atan2(drag.y, drag.x + 1e-4) / (2.0 * PI));
  let before = streaks_along(place, floor(direction) % STREAK_DIRECTIONS, pixel_cm);
  let after = streaks_along(place, (floor(direction) + 1.0) % STREAK_DIRECTIONS, pixel_cm);
  return strength * mix(before, after, ramp(0.2, 0.8, fract(direction)));
}

// Sand that is dragged out tears in short lines across the drag, thickly in some places and not at all in others.
// From 0 to 1.
fn find_tears(place: vec3f, drag: vec2f, pixel_cm: f32) -> f32 {
  const FINER = 3.2;
  let patches = ramp(-0.08, 0.25, roll_dice(place, 1.7, 1.5).y) * ramp(0.3, 0.7, length(drag));
  if (patches == 0.0) {
    return 0.0;
  }
  // A drag is stored at twice its angle, so its opposite lies across it.
  return patches * ramp(0.13, 0.3, find_streaks(FINER * place, -drag, FINER * pixel_cm).y);
}

// Crumbs that have been pressed flat against each other.
struct Flake {
  // Like `find_streaks`.
  favour: vec4f,
  tilt: vec3f,
  tone: f32,
  // 1 where it has not quite joined its neighbour.
  seam: f32,
}

// `rough_place` has the finer relief added, so that outlines are made of whole grains.
fn find_flake(rough_place: vec3f, rolled: f32) -> Flake {
  const FLAKE_CM = 0.7;
  if (rolled == 0.0) {
    return Flake();
  }
  let place = rough_place + 0.45 * roll_dice(rough_place, 0.5, 1.5).xyz;
  let shape = find_grain(place, FLAKE_CM, 0.1);
  let dice = roll_dice(place, FLAKE_CM, 0.0);
  let border = length(dice - roll_dice(place + vec3f(0.05, 0.0, 0.04), FLAKE_CM, 0.0));
  let slackness = ramp(-0.1, 0.16, roll_dice(place, 2.3, 1.5).z);
  let seam = slackness * ramp(0.08, 0.26, border);
  return Flake(rolled * dice, rolled * (0.12 + 0.5 * slackness) * shape.offset, rolled * shape.tone, rolled * seam);
}

// Gathers each colour of a mixture into its own streaks. It brings in no colour that is not there.
fn sort_into_streaks(shares: vec4f, streaks: vec4f) -> vec4f {
  const SORTING = 5.0;
  // Sand with all four colours in it is mixed past sorting.
  let unmixed = ramp(0.13, 0.03, min(min(shares.x, shares.y), min(shares.z, shares.w)));
  let sorted = shares * exp2(SORTING * unmixed * streaks);
  return sorted / dot(sorted, vec4f(1.0));
}
