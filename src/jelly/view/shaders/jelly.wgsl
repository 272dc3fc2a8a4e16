// The jelly. From each pixel of its front, a ray is refracted in and followed from wall to wall. At each wall
// some of it leaves and sees the surroundings, and the rest is mirrored back inside.
//#include "jelly/view/shaders/bubbles.wgsl"
//#include "jelly/view/shaders/crossing.wgsl"
//#include "jelly/view/shaders/noise.wgsl"
//#include "jelly/view/shaders/other_pieces.wgsl"
//#include "jelly/view/shaders/picture.wgsl"
//#include "jelly/view/shaders/surface.wgsl"
//#include "jelly/view/shaders/surroundings.wgsl"

// Per unit of length.
const SCATTERING = 0.13;

struct Fragment {
  @builtin(position) clip: vec4f,
  @location(0) @interpolate(perspective, centroid) rest: vec3f,
  @location(1) @interpolate(perspective, centroid) position: vec3f,
  @location(2) @interpolate(flat, either) piece: i32,
}

@vertex
fn vs_main(vertex: MeshVertex) -> Fragment {
  let point = surface_point(vertex);
  return Fragment(scene.clip_from_world * vec4f(point.position, 1.0), point.rest, point.position, i32(vertex.piece));
}

// The slope that a surface has beyond that of its field: a faint waviness, and on a torn face, roughness.
fn fine_slope(rest: vec3f, torn: f32) -> vec3f {
  var slope = 0.011 * noise(rest * 6.0).xyz + 0.004 * noise(rest * vec3f(24.0, 13.0, 24.0)).xyz;
  if (torn > 0.02) {
    let ridges = noise(rest * 15.0 + 40.0 * slope);
    slope += torn * (0.075 * ridges.xyz * clamp(ridges.w * 9.0, -1.0, 1.0) + 0.06 * noise(rest * 43.0).xyz);
  }
  return slope;
}

fn front_normal(body: Body, rest: vec3f, torn: f32) -> vec3f {
  let outwards = normalize(field_at(body, rest).xyz + vec3f(1e-7));
  var slope = fine_slope(rest, torn) - ripple_at(body.index, rest).xyz;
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

// The light that the jelly scatters at a point. The walls funnel the key light towards the far side and the foot.
fn inner_glow(body: Body, position: vec3f) -> vec3f {
  let half_size = 0.6 * pieces.all[body.index].radius;
  let downstream = clamp(dot(body.centre - position, TOWARDS_KEY) / half_size, -1.0, 1.2);
  let funnel = 0.45 + 2.6 * square(ramp(-0.7, 1.2, downstream));
  return funnel * exp(-scene.absorption * (0.45 + half_size * (1.0 + downstream)));
}

// Where a torn face still lies against its other side, there is no surface.
fn is_closed(body: Body, crossing: Crossing) -> bool {
  const WIDEST_CLOSED_GAP = 0.012;
  let partner = pieces.all[body.index].partner;
  if (partner < 0) {
    return false;
  }
  let other = body_of(partner);
  let gap = distance(place(other, crossing.rest).position, place(body, crossing.rest).position);
  return field_at(other, crossing.rest).w < 0.5 * WIDEST_CLOSED_GAP && gap < WIDEST_CLOSED_GAP;
}

struct Leaving {
  light: vec3f,
  // Of the ray, the share that leaves.
  share: f32,
}

fn leave(own: i32, position: vec3f, normal: vec3f, direction: vec3f, blur: f32) -> Leaving {
  // Gelatin is a little cloudy, which softens the critical angle.
  const CRITICAL_SOFTNESS = 0.07;
  let incidence = dot(direction, normal);
  let cosine_squared = 1.0 - JELLY_INDEX * JELLY_INDEX * (1.0 - incidence * incidence);
  let cosine = sqrt(max(cosine_squared, 0.0) + 0.03 * ramp(0.3, 0.0, cosine_squared));
  var leaving = Leaving(vec3f(0.0), (1.0 - fresnel(cosine)) * ramp(-CRITICAL_SOFTNESS, CRITICAL_SOFTNESS, cosine_squared));
  if (leaving.share > 0.0) {
    let heading = normalize(JELLY_INDEX * (direction - normal * incidence) + normal * cosine);
    // One primary has to carry the whole view, so its contrast is raised.
    let plain = surroundings(position, heading, blur);
    let seen = min(0.16 * ramp(-0.1, 0.1, heading.y) + 1.4 * plain * min(plain, vec3f(1.0)), vec3f(4.0));
    leaving.light = seen * leaving.share * through_other_pieces(position, heading, own);
  }
  // Where the jelly wets the plate there is no air between them, and the plate is seen at any angle.
  let wetted = 0.85 * ramp(0.014, 0.003, position.y - ground_height(position.xz)) * ramp(-0.75, -0.97, normal.y);
  if (wetted > 0.0) {
    leaving = Leaving(mix(leaving.light, ground_at(position.xz), wetted), mix(leaving.share, 1.0, wetted));
  }
  return leaving;
}

fn light_from_inside(first_body: Body, fragment: Fragment, first_direction: vec3f) -> vec3f {
  var body = first_body;
  var rest = fragment.rest;
  var origin = place(body, rest).position;
  var direction = first_direction;
  var light = vec3f(0.0);
  var passed = vec3f(1.0);
  var travelled = 0.0;
  for (var count = 0; count < scene.crossings; count++) {
    let crossing = cross_piece(body, rest, origin, direction);
    let glow = inner_glow(body, mix(origin, crossing.position, 0.4));
    if (count < 2) {
      let bubbles = bubbles_along(body.index, origin, direction, crossing.length, glow);
      light += passed * bubbles.rgb;
      passed *= bubbles.w;
    }
    let dyed = dyed_length(travelled + crossing.length) - dyed_length(travelled);
    let scattered = 1.0 - exp(-SCATTERING * dyed);
    light += passed * glow * scattered * exp(-0.4 * dyed * crossing.absorption);
    passed *= exp(-dyed * crossing.absorption) * (1.0 - scattered);
    travelled += crossing.length;
    rest = crossing.rest;
    origin = crossing.position;
    if (is_closed(body, crossing)) {
      body = body_of(pieces.all[body.index].partner);
      continue;
    }

    let normal = normalize(crossing.normal + 0.012 * noise(rest * 6.0).xyz);
    let leaving = leave(body.index, origin, normal, direction, 0.05 + 0.04 * f32(count));
    light += passed * leaving.light;
    passed *= 1.0 - leaving.share;
    direction -= normal * (2.0 * max(dot(direction, normal), 0.05));
    direction = normalize(direction);
    if (max(passed.r, max(passed.g, passed.b)) < 0.04) {
      break;
    }
  }
  // What is still inside leaves further on, towards an average of the room.
  return light + passed * 0.42 * exp(-0.6 * pieces.all[body.index].radius * scene.absorption);
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
  let body = body_of(fragment.piece);
  let view = normalize(fragment.position - scene.eye);
  let torn = grain_at(body, fragment.rest).torn;
  var normal = front_normal(body, fragment.rest, torn);
  normal = normalize(normal - view * max(dot(normal, view) + 0.04, 0.0));

  var inside = light_from_inside(body, fragment, refract(view, normal, 1.0 / JELLY_INDEX));
  // A torn face is frosted: it scatters a little of whatever light reaches it.
  let frost = (0.5 + 0.5 * dot(normal, TOWARDS_KEY)) * exp(-0.5 * scene.absorption);
  inside = mix(inside, frost, 0.2 * torn);

  let mirrored = reflect(view, normal);
  let outside = surroundings(fragment.position, mirrored, 0.025 + 0.03 * torn);
  return develop(mix(inside, outside, fresnel(-dot(view, normal))), fragment.position, fragment.clip.xy);
}
