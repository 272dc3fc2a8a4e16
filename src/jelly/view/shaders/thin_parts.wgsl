// Where the jelly is thin: in a corner, or in a drawn-out neck. A traced ray that enters there is piped on into the thick
// of the jelly, or onto its shadow, and comes back deep in colour. The eye expects thin jelly to be nearly clear.
//#include "jelly/view/shaders/other_pieces.wgsl"
//#include "jelly/view/shaders/surface.wgsl"

fn rest_radius(index: i32) -> f32 {
  return 0.5 * distance(pieces.all[index].low, pieces.all[index].high);
}

// Until a chunk has torn free, it counts as part of the larger piece, whose rest space it shares.
fn whole_of(body: Body) -> i32 {
  let partner = partner_of(body.index);
  return select(body.index, partner, partner >= 0 && rest_radius(max(partner, 0)) > rest_radius(body.index));
}

// 1 for a map that keeps shapes as they are, and about 1.2 for one that undoes a stretch to twice the length.
fn narrowing_of(unbend: mat3x3f) -> f32 {
  let mean_scale = pow(abs(determinant(unbend)) + 1e-6, 1.0 / 3.0);
  return length(vec3f(length(unbend[0]), length(unbend[1]), length(unbend[2]))) / (sqrt(3.0) * mean_scale);
}

// 1 where the jelly is pulled far out from the rest of its piece, and less where it is only stretched.
fn drawn_out_at(body: Body, point: SurfacePoint, unbend: mat3x3f) -> f32 {
  let whole = whole_of(body);
  let pulled_out = distance(point.position, pieces.all[whole].centre) - distance(point.rest, pieces.all[whole].rest_centre);
  var held = 1.0;
  if (whole != body.index) {
    // As its last bonds fail, a chunk springs back into shape and colour, apart from its funnel.
    held = max(0.8 * ramp(1.02, 1.1, narrowing_of(undeformation_of(body.index))), 0.55 * ramp(1.08, 1.4, narrowing_of(unbend)));
  }
  return held * mix(0.58 * ramp(1.04, 1.36, narrowing_of(unbend)), 1.0, ramp(-0.08, 0.3, pulled_out));
}

// A small piece is pale already, since every path through it is short.
fn largeness_of(index: i32) -> f32 {
  return ramp(0.45, 0.8, rest_radius(index));
}

// 1 on the parts of a piece that reach furthest from its middle.
fn cornerness_at(body: Body, rest: vec3f) -> f32 {
  return ramp(0.68, 0.87, distance(rest, body.rest_centre) / rest_radius(body.index));
}

// How much of the next `reach` along a line of sight is inside the piece, or the one that it is tearing from.
fn thickness_ahead(body: Body, rest: vec3f, heading: vec3f, reach: f32) -> f32 {
  const SAMPLES = 6;
  let stride = heading * (reach / f32(SAMPLES));
  let partner = partner_of(body.index);
  var inside = 0.0;
  for (var count = 0; count < SAMPLES; count++) {
    let ahead = rest + stride * (f32(count) + 0.5);
    var height = field_at(body, ahead).w;
    if (partner >= 0) {
      height = min(height, field_at(body_of(partner), ahead).w);
    }
    inside += saturate(0.5 - 2.0 * height / length(stride));
  }
  return inside * reach / f32(SAMPLES);
}

// How far a line of sight is clear of a piece beyond a point. The piece is taken as a ball with a soft edge.
fn clear_of(index: i32, position: vec3f, view: vec3f) -> f32 {
  let offset = (pieces.all[index].centre - position) / rest_radius(index);
  let ahead = dot(offset, view);
  return 1.0 - ramp(1.1, 0.35, length(offset - view * ahead)) * ramp(-0.4, 0.2, ahead);
}

fn clear_of_others(own: i32, position: vec3f, view: vec3f) -> f32 {
  var clear = 1.0;
  for (var rank = 0; rank < other_count(own); rank++) {
    let index = other_piece(own, rank);
    clear *= select(clear_of(index, position, view), 1.0, index == partner_of(own));
  }
  return clear;
}

// What a corner lets through of the straight view, and in w that view's share of what is seen.
fn glimpse_at(body: Body, point: SurfacePoint, unbend: mat3x3f, drawn_out: f32) -> vec4f {
  const REACH = 0.8;
  let colour = colour_at(body, point.rest);
  let cornerness = largeness_of(body.index) * cornerness_at(body, point.rest) * (1.0 - scene.glow) * (1.0 - clearness());
  if (cornerness == 0.0) {
    return vec4f(colour, 0.0);
  }
  let view = normalize(point.position - scene.eye);
  let across = thickness_ahead(body, point.rest, unbend * view, REACH);
  let passed = pow(colour, vec3f(0.075 + across * (0.65 + 1.4 * across)));
  let is_in_view = clear_of_others(body.index, point.position, view) * ramp(0.7, 0.3, drawn_out);
  return vec4f(passed, cornerness * ramp(REACH, 0.3 * REACH, across) * is_in_view);
}
