// The jelly's wet surface: what it mirrors, and where it bends the view on its way in.
//#include "jelly/view/shaders/finish.wgsl"
//#include "jelly/view/shaders/interior.wgsl"
//#include "jelly/view/shaders/picture.wgsl"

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

// A band of gloss that sweeps from one lower corner to the opposite upper one.
fn shimmer_at(position: vec3f, normal: vec3f) -> f32 {
  let behind = mix(-1.0, 2.2, scene.shimmer) - dot(position, vec3f(0.6, 0.8, 0.0)) - 0.12 * normal.y;
  return step(1e-4, scene.shimmer) * (0.6 * ramp(0.13, 0.0, abs(behind)) + 0.35 * ramp(0.04, 0.0, abs(behind - 0.22)));
}

// A ray that enters at a corner or a neck is bent into the thick of the jelly, but the eye expects those to be pale.
fn paleness_at(fragment: Fragment, thinness: f32, torn: f32) -> f32 {
  let above_plate = ramp(0.0, 0.3, fragment.position.y);
  let sharp_and_thin = ramp(0.0, 0.6, thinness) * mix(0.35, 0.78, fragment.curved) * (1.0 - 0.8 * torn) * above_plate;
  let largeness = ramp(0.3, 0.8, pieces.all[fragment.piece].radius);
  return max(sharp_and_thin, fragment.drawn_out) * mix(0.4, 1.0, largeness);
}

// Light that has only just entered is scattered straight back out of an edge, and out of a frosted face.
fn with_frost(light: vec3f, colour: vec3f, normal: vec3f, thinness: f32, torn: f32) -> vec3f {
  let lit = 0.75 + 0.6 * dot(normal, TOWARDS_KEY);
  // The top catches the most, and would otherwise show only the shaded plate.
  let topped = light + 0.11 * daylight() * (1.0 - least_primary(colour)) * square(max(normal.y, 0.0)) * tint(colour, 1.0);
  let edged = mix(topped, 1.7 * lit * tint(colour, 0.5), 0.08 * thinness);
  return mix(edged, 1.15 * lit * lit * tint(colour, 0.62), mix(0.24, 0.06, scene.glow) * torn);
}

fn glint_at(fragment: Fragment, mirrored: vec3f, reflectance: f32, torn: f32) -> vec3f {
  let blur = 0.02 + 0.02 * torn + fragment.curved * 25.0 / scene.picture_size.y;
  let strips = strip_lights(mirrored) * square(fragment.curved);
  let sheen = reflectance * (surroundings(fragment.position, mirrored, blur) + strips);
  // A lamp would flood a flat face with white, so there it is no more than a veil.
  let most_veil = mix(0.17, 0.07, scene.glow);
  let veil = sheen * most_veil / (most_veil + max(sheen.g - 0.5 * most_veil, 0.0));
  return mix(veil, sheen, max(fragment.curved, torn)) + reflectance * back_light(mirrored, blur);
}

// The lens is focused on the surface, so what is seen far through it is a little soft.
fn sharpness_at(fragment: Fragment, cosine: f32, glint: vec3f, near_the_surface: f32) -> f32 {
  const INTERIOR_SHARPNESS = 0.72;
  let is_small = ramp(0.6, 0.35, pieces.all[fragment.piece].radius);
  let is_outline = ramp(0.45, 0.25, cosine) * fragment.curved;
  let is_glint = ramp(0.04, 0.15, glint.g);
  return mix(INTERIOR_SHARPNESS, 1.0, max(max(near_the_surface, is_small), max(is_outline, is_glint)));
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
  let body = body_of(fragment.piece);
  let view = normalize(fragment.position - scene.eye);
  let grain = grain_at(body, fragment.rest);
  let colour = colour_at(body, fragment.rest);
  let thinness = thinness_at(body, fragment.rest);
  let fine = fine_slope(fragment.rest, grain.torn, thinness) + grain.cut * knife_marks(fragment.rest);
  let normal = facing(view, front_normal(body, fragment.rest, fine));
  // Frost blurs what is behind it. With one ray a pixel, all of its roughness would draw squiggles instead.
  let smoother = facing(view, front_normal(body, fragment.rest, fine * (1.0 - 0.65 * grain.torn)));

  let paleness = paleness_at(fragment, thinness, grain.torn);
  let cloudiness = mix(0.1, 0.05, least_primary(colour)) + 0.3 * grain.torn + 1.8 * square(paleness);
  let within = light_from_inside(body, fragment.rest, refract(view, smoother, 1.0 / JELLY_INDEX), paleness, cloudiness);
  let inside = with_frost(within.rgb * (1.0 + 0.25 * paleness), colour, normal, thinness, grain.torn);

  // At a graze the mesh and the field disagree, and a full mirror there would be a halo.
  let cosine = -dot(view, normal);
  let reflectance = fresnel(max(cosine, 0.24));
  let glint = glint_at(fragment, reflect(view, normal), reflectance, grain.torn);
  let openness = mix(openness_at(fragment.position, normal, body.index), 1.0, scene.glow);
  let light = (inside * (1.0 - reflectance) + glint * openness) * openness + shimmer_at(fragment.position, normal);
  let pixel = develop(light, fragment.position, fragment.clip.xy);
  return vec4f(pixel.rgb, min(pixel.a, sharpness_at(fragment, cosine, glint, within.w)));
}
