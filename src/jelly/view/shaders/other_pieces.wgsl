// Which other pieces lie along a ray, and how they tint it. They are taken as linearly bent.
//#include "jelly/view/shaders/dye.wgsl"

// For a ray that starts outside every piece.
const NO_PIECE = -1;

// From a piece, only its neighbours are looked at.
fn other_count(own: i32) -> i32 {
  if (!IS_FINAL) {
    return 0;
  }
  return select(min(scene.piece_count - 1, 16), scene.piece_count, own == NO_PIECE);
}

fn other_piece(own: i32, rank: i32) -> i32 {
  if (own == NO_PIECE) {
    return rank;
  }
  return byte_of(pieces.all[own].neighbours[rank >> 2u], rank & 3);
}

// The three that a ray is likeliest to meet, or NO_PIECE. Choosing them first and marching after keeps neighbouring
// pixels in step on a GPU.
fn likeliest_pieces(origin: vec3f, direction: vec3f, own: i32) -> vec3i {
  // A key is how far off a piece is, ahead and aside, in thousandths, times this, plus its index.
  const PLACES = 64;
  const NO_KEY = 1 << 30u;
  var nearest = vec3i(NO_KEY);
  for (var rank = 0; rank < other_count(own); rank++) {
    let index = other_piece(own, rank);
    let offset = pieces.all[index].centre - origin;
    let ahead = max(dot(offset, direction), 0.0);
    let aside = length(offset - direction * ahead);
    if (aside < pieces.all[index].radius) {
      let key = i32(1000.0 * (ahead + 3.0 * aside)) * PLACES + index;
      nearest = min(nearest, max(vec3i(0, nearest.xy), vec3i(key)));
    }
  }
  return (nearest & vec3i(PLACES - 1)) + NO_PIECE * (nearest / NO_KEY);
}

// A ray in a piece's rest space, and the stretch of it that lies within the piece's cells.
struct Passage {
  start: vec3f,
  heading: vec3f,
  near: f32,
  far: f32,
}

fn passage_through(body: Body, origin: vec3f, direction: vec3f) -> Passage {
  let start = body.rest_centre + undeformation_of(body.index) * (origin - body.centre);
  let heading = undeformation_of(body.index) * direction + vec3f(1e-6);
  let to_low = (body.low - start) / heading;
  let to_high = (body.high - start) / heading;
  let nears = min(to_low, to_high);
  let fars = max(to_low, to_high);
  return Passage(start, heading, max(max(nears.x, nears.y), max(nears.z, 0.0)), min(min(fars.x, fars.y), fars.z));
}

struct Approach {
  travelled: f32,
  // The cosine at which the surface is met.
  squareness: f32,
  // What was left to go before the last step.
  gap: f32,
}

// Marches from `start` until the surface is reached.
fn approach(body: Body, start: vec3f, direction: vec3f, limit: f32) -> Approach {
  let scale = 1.0 / length(direction);
  var travelled = 0.0;
  var field = vec4f(0.0);
  for (var count = 0; count < 6; count++) {
    field = field_at(body, start + direction * travelled);
    let facing = max(-dot(field.xyz, direction) * scale, 0.55);
    travelled = max(travelled + field.w * scale / facing, 0.0);
    if (travelled > limit || field.w < 0.002) {
      break;
    }
  }
  return Approach(travelled, abs(dot(field.xyz, direction)) * scale, field.w);
}

struct Meeting {
  piece: i32,
  distance: f32,
  rest: vec3f,
}

const NOTHING_MET = Meeting(NO_PIECE, 1e3, vec3f(0.0));

fn first_met(origin: vec3f, direction: vec3f, own: i32) -> Meeting {
  const WIDEST_MISS = 0.012;
  var meeting = NOTHING_MET;
  for (var queue = likeliest_pieces(origin, direction, own); queue.x != NO_PIECE; queue = vec3i(queue.yz, NO_PIECE)) {
    let body = body_of(queue.x);
    let passage = passage_through(body, origin, direction);
    let limit = min(passage.far, meeting.distance) - passage.near;
    if (limit > 0.0) {
      let front = approach(body, passage.start + passage.heading * passage.near, passage.heading, limit);
      let distance = passage.near + front.travelled;
      if (front.travelled < limit && front.gap < WIDEST_MISS) {
        meeting = Meeting(body.index, distance, passage.start + passage.heading * distance);
      }
    }
  }
  return meeting;
}

fn through_piece(body: Body, origin: vec3f, direction: vec3f) -> vec3f {
  let passage = passage_through(body, origin, direction);
  let span = passage.far - passage.near;
  if (span <= 0.0) {
    return vec3f(1.0);
  }
  let front = approach(body, passage.start + passage.heading * passage.near, passage.heading, span);
  let back = approach(body, passage.start + passage.heading * passage.far, -passage.heading, span);
  let thickness = max(span - front.travelled - back.travelled, 0.0);
  // Light that meets a face at a slant is mostly turned away, which outlines the piece.
  let slant = ramp(0.7, 0.15, min(front.squareness, back.squareness)) * ramp(0.0, 0.07, thickness);
  let colour = colour_at(body, passage.start + passage.heading * (passage.near + front.travelled + 0.3 * thickness));
  // No glaze is flat enough to mirror a crisp outline.
  let is_inside = ramp(0.0, 0.3, thickness);
  return mix(vec3f(1.0), tint(colour, thickness * (1.0 + slant)) * (1.0 - 0.28 * slant), is_inside);
}

// What the two likeliest pieces let through of a ray, if they do not deflect it.
fn through_pieces(origin: vec3f, direction: vec3f) -> vec3f {
  var passed = vec3f(1.0);
  for (var queue = likeliest_pieces(origin, direction, NO_PIECE).xy; queue.x != NO_PIECE; queue = vec2i(queue.y, NO_PIECE)) {
    passed *= through_piece(body_of(queue.x), origin, direction);
  }
  return passed;
}

// The share of the room's light that reaches a point of a surface past the pieces around it, each taken as a ball.
fn openness_at(position: vec3f, normal: vec3f, own: i32) -> f32 {
  var hidden = 0.0;
  for (var rank = 0; rank < other_count(own); rank++) {
    let index = other_piece(own, rank);
    let offset = pieces.all[index].centre - position;
    let size = min(square(0.62 * pieces.all[index].radius) / dot(offset, offset), 1.0);
    hidden += select(size * saturate(0.15 + dot(normalize(offset), 0.6 * normal + 0.5 * UP)), 0.0, index == partner_of(own));
  }
  return 0.4 + 0.6 * exp(-1.3 * hidden);
}

// In Glow mode, what jelly that passes this share of light gives off.
fn glow_of(passed: vec3f) -> vec3f {
  return scene.glow * passed * (1.0 - least_primary(passed));
}
