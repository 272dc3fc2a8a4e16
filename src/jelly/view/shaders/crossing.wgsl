// Follows a straight ray across the inside of a piece.
//
// The ray is straight in the world, and the shape is known in rest space. So each step aims for the next point of
// the ray through the local gradient, from wherever the last step really landed, and errors never add up.
//#include "jelly/view/shaders/piece.wgsl"

const JELLY_INDEX = 1.35;

struct Crossing {
  rest: vec3f,
  position: vec3f,
  normal: vec3f,
  length: f32,
  // 1 on a cut or torn edge, round which the normal turns faster than the rays can follow.
  edginess: f32,
}

fn cross_piece(body: Body, start: vec3f, origin: vec3f, direction: vec3f) -> Crossing {
  const MOST_STEPS = 16;
  var rest = start;
  var here = place(body, rest);
  var depth = 0.003;
  var travelled = 0.0;
  var least_stride = 0.035;
  var beyond = rest;
  var height = 1.0;
  for (var count = 0; count < MOST_STEPS; count++) {
    let stride = max(1.15 * depth, least_stride) / length(here.unbend * direction);
    let miss = origin + direction * travelled - here.position;
    beyond = rest + here.unbend * (direction * stride + miss * min(1.0, 0.3 * stride / (length(miss) + 1e-6)));
    height = field_at(body, beyond).w;
    if (height > 0.0) {
      break;
    }
    rest = beyond;
    here = place(body, rest);
    depth = -height;
    travelled += stride;
    least_stride *= 1.16;
  }

  var share = 0.5;
  for (var round = 0; round < 3; round++) {
    let between = mix(rest, beyond, share);
    let found = field_at(body, between).w;
    if (found > 0.0) {
      beyond = between;
      height = found;
    } else {
      rest = between;
      depth = -found;
    }
    share = saturate(depth / (depth + height + 1e-6));
  }
  rest = mix(rest, beyond, share);

  // One more correction takes away the mark that the last stride's length would leave.
  here = place(body, rest);
  let reach = max(dot(here.position - origin, direction), 0.0);
  let nudge = here.unbend * (origin + direction * reach - here.position);
  let gradient = field_at(body, rest).xyz;
  rest += (nudge - gradient * dot(nudge, gradient) / (dot(gradient, gradient) + 0.01)) / (1.0 + 20.0 * length(nudge));
  let edge = edge_at(body, rest);
  let edginess = ramp(0.02, 0.1, length(edge.tipping));
  let normal = world_normal(here, mix(crisp_normal(edge), edge.gradient, edginess));
  return Crossing(rest, origin + direction * reach, normal, reach, edginess);
}

// The share of unpolarised light that a surface reflects, given the cosine on the side of the air.
fn fresnel(cosine: f32) -> f32 {
  let inner = sqrt(1.0 - (1.0 - cosine * cosine) / (JELLY_INDEX * JELLY_INDEX));
  let across = (cosine - JELLY_INDEX * inner) / (cosine + JELLY_INDEX * inner);
  let along = (inner - JELLY_INDEX * cosine) / (inner + JELLY_INDEX * cosine);
  return 0.5 * (across * across + along * along);
}
