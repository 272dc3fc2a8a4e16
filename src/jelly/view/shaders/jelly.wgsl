// The jelly's wet surface: what it mirrors, and where it bends the view on its way in.
//#include "jelly/view/shaders/interior.wgsl"
//#include "jelly/view/shaders/picture.wgsl"
//#include "jelly/view/shaders/surface.wgsl"

const INTERIOR_SHARPNESS = 0.72;

struct Fragment {
  @builtin(position) clip: vec4f,
  @location(0) @interpolate(perspective, centroid) rest: vec3f,
  @location(1) @interpolate(perspective, centroid) position: vec3f,
  @location(2) @interpolate(flat, either) piece: i32,
  // 0 where the surface is flat, and 1 on an edge or in a dent.
  @location(3) curved: f32,
  @location(4) drawn_out: f32,
}

fn curvature_at(body: Body, point: SurfacePoint) -> f32 {
  const STEP = 0.03;
  let outwards = normalize(field_at(body, point.rest).xyz + vec3f(1e-7));
  let across = normalize(cross(outwards, vec3f(0.53, 0.61, 0.59)) + vec3f(1e-7));
  let first = point.rest + STEP * across;
  let second = point.rest + STEP * cross(outwards, across);
  let turns = vec2f(distance(point.normal, world_normal(place(body, first), field_at(body, first).xyz)),
                    distance(point.normal, world_normal(place(body, second), field_at(body, second).xyz)));
  return length(turns) / STEP;
}

// 1 where the jelly is stretched to well over twice its length, or pulled far out from the rest of its piece.
fn drawn_out_at(body: Body, point: SurfacePoint) -> f32 {
  let unbend = place(body, point.rest).unbend;
  let mean_scale = pow(abs(determinant(unbend)) + 1e-6, 1.0 / 3.0);
  let narrowing = length(vec3f(length(unbend[0]), length(unbend[1]), length(unbend[2]))) / (sqrt(3.0) * mean_scale);
  let pulled_out = distance(point.position, body.centre) - distance(point.rest, body.rest_centre);
  return max(0.8 * ramp(1.04, 1.36, narrowing), 0.88 * ramp(0.04, 0.36, pulled_out) );
}

@vertex
fn vs_main(vertex: MeshVertex) -> Fragment {
  let point = surface_point(vertex);
  let body = body_of(i32(vertex.piece));
  return Fragment(scene.clip_from_world * vec4f(point.position, 1.0), point.rest, point.position, body.index,
                  ramp(2.0, 6.0, curvature_at(body, point)), drawn_out_at(body, point));
}

// How thin the jelly is around a point of its surface: 0 on a flat face, and near 1 on a corner or a sliver.
fn thinness_at(body: Body, rest: vec3f) -> f32 {
  const PROBE_DEPTH = 0.2;
  let inside = rest - normalize(field_at(body, rest).xyz + vec3f(1e-7)) * PROBE_DEPTH;
  var depth = -field_at(body, inside).w;
  // A tear that has only just started has not yet made anything thinner.
  let partner = pieces.all[body.index].partner;
  if (partner >= 0) {
    let beyond = field_at(body_of(partner), inside).w;
    depth = mix(depth, PROBE_DEPTH, 0.8 * ramp(PROBE_DEPTH, 0.6 * PROBE_DEPTH, beyond));
  }
  return ramp(0.02, 0.6, 1.0 - depth / PROBE_DEPTH);
}

// The slope that a surface has beyond that of its field: a faint waviness, nicks along the edges, pits that
// bubbles have left, and on a torn face, roughness.
fn fine_slope(rest: vec3f, torn: f32, thinness: f32) -> vec3f {
  var slope = 0.014 * noise(rest * 6.0).xyz + (0.001 + 0.017 * square(thinness)) * noise(rest * 24.0).xyz;
  let pits = noise(rest * 58.0);
  slope += pits.xyz * (0.0005 + 0.006 * square(thinness) + 0.3 * ramp(0.86, 0.93, pits.w));
  if (torn > 0.02) {
    let ridges = noise(rest * 9.0 + 40.0 * slope);
    let chips = noise(rest * 17.0 + 2.0 * ridges.xyz);
    let rough = ramp(-0.2, 0.7, noise(rest * 5.0).w);
    slope += torn * (0.085 * ridges.xyz * clamp(ridges.w * 22.0, -1.0, 1.0) + 0.06 * rough * chips.xyz * clamp(chips.w * 12.0, -1.0, 1.0) +
                     (0.008 + 0.022 * rough) * noise(rest * 52.0).xyz);
  }
  return slope;
}

// A blade leaves faint, long scores.
fn knife_marks(rest: vec3f) -> vec3f {
  const ACROSS = vec3f(0.68, 0.27, 0.68);
  let scores = noise(rest * 2.5 + ACROSS * (34.0 * dot(rest, ACROSS)));
  return ACROSS * (0.011 * dot(scores.xyz, ACROSS) * ramp(-0.3, 0.6, noise(rest * 3.0).w));
}

fn front_normal(body: Body, rest: vec3f, fine: vec3f) -> vec3f {
  let outwards = normalize(field_at(body, rest).xyz + vec3f(1e-7));
  var slope = fine - ripple_at(body.index, rest).xyz;
  let seam = pieces.all[body.index].seam;
  if (seam > 0.0) {
    const STEP = 0.02;
    let ahead = vec3f(grain_at(body, rest + vec3f(STEP, 0.0, 0.0)).filling,
                      grain_at(body, rest + vec3f(0.0, STEP, 0.0)).filling,
                      grain_at(body, rest + vec3f(0.0, 0.0, STEP)).filling);
    slope += (ahead - grain_at(body, rest).filling) * (seam / STEP);
  }
  return world_normal(place(body, rest), outwards + slope - outwards * dot(slope, outwards));
}

fn facing(view: vec3f, normal: vec3f) -> vec3f {
  return normalize(normal - view * max(dot(normal, view) + 0.04, 0.0));
}

// A band of gloss that sweeps from one lower corner to the opposite upper one.
fn shimmer_at(position: vec3f, normal: vec3f) -> f32 {
  let behind = mix(-1.0, 2.2, scene.shimmer) - dot(position, vec3f(0.6, 0.8, 0.0)) - 0.12 * normal.y;
  return step(1e-4, scene.shimmer) * (0.6 * ramp(0.13, 0.0, abs(behind)) + 0.35 * ramp(0.04, 0.0, abs(behind - 0.22)));
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
  let body = body_of(fragment.piece);
  let view = normalize(fragment.position - scene.eye);
  let grain = grain_at(body, fragment.rest);
  let torn = grain.torn;
  let thinness = thinness_at(body, fragment.rest);
  let fine = fine_slope(fragment.rest, torn, thinness) + grain.cut * knife_marks(fragment.rest);
  let normal = facing(view, front_normal(body, fragment.rest, fine));
  // Frost blurs what is behind it. With one ray a pixel, its roughness would draw squiggles instead.
  let entering = refract(view, facing(view, front_normal(body, fragment.rest, fine * (1.0 - 0.65 * torn))), 1.0 / JELLY_INDEX);

  // A ray that enters at a corner or a neck is bent into the thick of the jelly, but the eye expects those to be pale.
  let above_plate = ramp(0.0, 0.3, fragment.position.y);
  let sharp_and_thin = ramp(0.0, 0.6, thinness) * mix(0.4, 0.9, fragment.curved) * (1.0 - 0.8 * torn) * above_plate;
  let paleness = max(sharp_and_thin, fragment.drawn_out) * mix(0.4, 1.0, ramp(0.3, 0.8, pieces.all[body.index].radius));
  let colour = colour_at(body, fragment.rest);
  let cloudiness = mix(0.14, 0.05, min(colour.r, min(colour.g, colour.b))) + 0.3 * torn;
  let within = light_from_inside(body, fragment.rest, entering, paleness, cloudiness);
  // Light that has only just entered is scattered straight back out of an edge, and out of a frosted face.
  let lit = 0.75 + 0.6 * dot(normal, TOWARDS_KEY);
  var inside = mix(within.rgb * (1.0 + 0.25 * paleness), 1.7 * lit * tint(colour, 0.3), 0.08 * thinness);
  inside = mix(inside, 1.15 * lit * lit * tint(colour, 0.62), mix(0.24, 0.06, scene.glow) * torn);

  // At a graze the mesh and the field disagree, and a full mirror there would be a halo.
  let reflectance = fresnel(max(-dot(view, normal), 0.24));
  let mirrored = reflect(view, normal);
  let blur = 0.02 + 0.02 * torn + fragment.curved * 25.0 / scene.picture_size.y;
  let sheen = reflectance * (surroundings(fragment.position, mirrored, blur) + strip_lights(mirrored) * square(fragment.curved));
  // A lamp would flood a flat face with white, so there it is no more than a veil.
  let veil = mix(0.17, 0.07, scene.glow);
  let glint = mix(sheen * veil / (veil + max(sheen.g - 0.5 * veil, 0.0)), sheen, max(fragment.curved, torn)) +
              reflectance * back_window(mirrored, blur);
  let openness = mix(openness_at(fragment.position, normal, body.index), 1.0, scene.glow);
  let light = (inside * (1.0 - reflectance) + glint * openness) * openness + shimmer_at(fragment.position, normal);
  let pixel = develop(light, fragment.position, fragment.clip.xy);
  // The lens is focused on the surface, so what is seen far through it is a little soft.
  let on_surface = max(max(max(within.w, ramp(0.6, 0.35, pieces.all[body.index].radius)), ramp(0.04, 0.15, glint.g)), ramp(0.45, 0.25, -dot(view, normal)) * fragment.curved);
  return vec4f(pixel.rgb, min(pixel.a, mix(INTERIOR_SHARPNESS, 1.0, on_surface)));
}
