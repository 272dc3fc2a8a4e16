// The shape of the jelly's surface at a point, and its normal, with all that is too fine for its field.
//#include "jelly/view/shaders/noise.wgsl"
//#include "jelly/view/shaders/surface.wgsl"

// 0 where the surface is flat, and 1 on an edge or in a dent.
fn curvedness_at(body: Body, point: SurfacePoint) -> f32 {
  const STEP = 0.03;
  let outwards = normalize(field_at(body, point.rest).xyz + vec3f(1e-7));
  let across = normalize(cross(outwards, vec3f(0.53, 0.61, 0.59)) + vec3f(1e-7));
  let first = point.rest + STEP * across;
  let second = point.rest + STEP * cross(outwards, across);
  let turns = vec2f(distance(point.normal, world_normal(place(body, first), field_at(body, first).xyz)),
                    distance(point.normal, world_normal(place(body, second), field_at(body, second).xyz)));
  return ramp(2.0, 6.0, length(turns) / STEP);
}

// How thin the jelly is around a point of its surface: 0 on a flat face, and near 1 on a corner or a sliver.
fn thinness_at(body: Body, rest: vec3f) -> f32 {
  const PROBE_DEPTH = 0.2;
  let inside = rest - normalize(field_at(body, rest).xyz + vec3f(1e-7)) * PROBE_DEPTH;
  var depth = -field_at(body, inside).w;
  // A tear that has only just started has not yet made anything thinner.
  let partner = partner_of(body.index);
  if (partner >= 0) {
    let beyond = field_at(body_of(partner), inside).w;
    depth = mix(depth, PROBE_DEPTH, 0.8 * ramp(PROBE_DEPTH, 0.6 * PROBE_DEPTH, beyond));
  }
  return ramp(0.02, 0.6, 1.0 - depth / PROBE_DEPTH);
}

// Jelly is warmed to turn it out. Its skin has run in streaks, and keeps a few beads of juice where `wetness` is high.
// On clear jelly they would be taken for melting ice.
fn wet_skin(rest: vec3f, wetness: f32) -> vec3f {
  const BEADS_PER_UNIT = 15.0;
  let runs = noise(rest * vec3f(16.0, 3.0, 16.0)).xyz * vec3f(1.0, 0.3, 1.0);
  let dice = dice_in_cell(rest * BEADS_PER_UNIT);
  let radius = 0.14 + 0.13 * dice.w + 0.07 * wetness;
  let outwards = (fract(rest * BEADS_PER_UNIT) - 0.5 - 0.16 * dice.xyz) / max(radius, 1e-3);
  return 0.018 * runs + 0.55 * outwards * ramp(1.0, 0.75, length(outwards)) * step(0.12, radius);
}

// The slope that a surface has beyond that of its field: a faint waviness, nicks along the edges, and on a torn
// face, roughness. A cut face has only the waviness.
fn fine_slope(rest: vec3f, grain: Grain, nicked: f32) -> vec3f {
  let torn = grain.torn;
  let broad = noise(rest * 6.0);
  var slope = (mix(0.012, 0.024, grain.cut) + 0.06 * nicked * (1.0 - grain.cut)) * broad.xyz;
  let uncut = ramp(0.8, 0.2, grain.cut);
  if (uncut > 0.0) {
    // The mould has dragged at the edges here and there.
    let dragged = nicked * ramp(-0.3, 0.5, broad.w);
    let ripples = (0.0035 + 0.09 * dragged) * noise(rest * 17.0).xyz;
    slope += uncut * (ripples + (0.0035 + 0.035 * dragged) * noise(rest * 52.0).xyz + wet_skin(rest, broad.w) * (1.0 - 0.8 * clearness()));
  }
  if (torn > 0.02) {
    // The scallops of a break are stepped here and there, and rough only in patches.
    let chips = noise(rest * 7.0 + 0.2 * broad.xyz);
    let steps = 0.055 * chips.xyz * clamp(chips.w * 14.0, -1.0, 1.0);
    let frost = 0.032 * noise(rest * 21.0).xyz + (0.05 + 0.07 * ramp(-0.2, 0.6, broad.w)) * noise(rest * 70.0).xyz;
    // On clear jelly, they would be taken for chipped ice.
    slope += torn * (1.0 - 0.55 * clearness()) * (steps + frost - peaks_at(rest, 1.0).xyz);
  }
  return slope;
}

// A blade leaves faint, long scores.
fn knife_marks(rest: vec3f) -> vec3f {
  const ACROSS = vec3f(0.68, 0.27, 0.68);
  let scores = noise(rest * 2.5 + ACROSS * (34.0 * dot(rest, ACROSS)));
  return ACROSS * (0.01 * dot(scores.xyz, ACROSS) * ramp(-0.5, 0.9, sin(dot(rest, vec3f(5.0, 7.0, -4.0)))));
}

struct Finish {
  grain: Grain,
  thinness: f32,
  fine: vec3f,
}

fn finish_at(body: Body, rest: vec3f) -> Finish {
  let grain = grain_at(body, rest);
  let thinness = thinness_at(body, rest);
  var fine = fine_slope(rest, grain, max(square(thinness), 0.6 * chunkiness_of(body.index)));
  if (grain.cut > 0.0) {
    fine += grain.cut * knife_marks(rest);
  }
  return Finish(grain, thinness, fine);
}

// Flat faces would make a chunk sparkle like a gem, so they are shaded as if they bulged.
fn plumped(body: Body, position: vec3f, normal: vec3f) -> vec3f {
  return normalize(normal + (position - body.centre) * (0.2 * chunkiness_of(body.index)));
}

fn front_normal(body: Body, rest: vec3f, fine: vec3f) -> vec3f {
  let edge = edge_at(body, rest);
  let outwards = normalize(mix(crisp_normal(edge), edge.gradient, chunkiness_of(body.index)));
  var slope = fine - relief_at(body.index, rest).xyz;
  let seam = pieces.all[body.index].seam;
  if (IS_FINAL && seam > 0.0) {
    const STEP = 0.02;
    let ahead = vec3f(grain_at(body, rest + vec3f(STEP, 0.0, 0.0)).filling,
                      grain_at(body, rest + vec3f(0.0, STEP, 0.0)).filling,
                      grain_at(body, rest + vec3f(0.0, 0.0, STEP)).filling);
    slope += (ahead - grain_at(body, rest).filling) * (seam / STEP);
  }
  let placement = place(body, rest);
  let bumpy = world_normal(placement, outwards + slope - outwards * dot(slope, outwards));
  let normal = plumped(body, placement.position, bumpy);
  // The drawn surface is about this much nearer the plate, to which it clings.
  let cling = meniscus_at(placement.position - UP * 0.012);
  if (cling == 0.0) {
    return normal;
  }
  let flared = normalize(vec3f(normal.x, 0.0, normal.z) + 1e-5) + UP * (1.6 * cling);
  return normalize(mix(normal, flared, ramp(0.0, 0.3, cling)));
}
