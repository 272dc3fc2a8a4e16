// The fruit along one straight part of a ray. Each is a ball, cut by up to two planes and a hollow.
//#include "jelly/view/shaders/noise.wgsl"
//#include "jelly/view/shaders/piece.wgsl"

// Mirror `Inclusion::Kind` in sim/inclusions.h.
const BLUEBERRY = 0;
const RASPBERRY = 1;
const CHERRY_HALF = 2;

const DRUPELET_ROW = 0.4;
const DRUPELET_RADIUS = 0.6 * DRUPELET_ROW;
// The middle and the radius of the ball that makes a citrus segment a crescent.
const CITRUS_HOLLOW = vec4f(-1.35, 0.0, 0.0, 1.2);

struct Sighting {
  // Along the ray. It is 0 where the jelly's own surface cuts the fruit open.
  distance: f32,
  // In the fruit's space.
  position: vec3f,
  normal: vec3f,
  // Fades to 0 at its outline.
  cover: f32,
  fruit: i32,
  // How much juice the ray passes, which has bled into the jelly around the fruits.
  stain: f32,
}

// The part of a ray that lies in a fruit.
struct Span {
  near: f32,
  far: f32,
  normal: vec3f,
}

fn keep_behind(span: Span, origin: vec3f, direction: vec3f, normal: vec3f, offset: f32) -> Span {
  let approach = dot(direction, normal);
  let meeting = (offset - dot(origin, normal)) / select(approach, 1e-6, abs(approach) < 1e-6);
  if (approach >= 0.0) {
    return Span(span.near, min(span.far, meeting), span.normal);
  }
  return Span(max(span.near, meeting), span.far, select(span.normal, normal, meeting > span.near));
}

// Scoops a ball out of the fruit's near side.
fn hollow_out(span: Span, origin: vec3f, direction: vec3f, centre: vec3f, radius: f32) -> Span {
  let nearest = dot(centre - origin, direction) / dot(direction, direction);
  let aside = origin + direction * nearest - centre;
  let half = sqrt(max(radius * radius - dot(aside, aside), 0.0) / dot(direction, direction));
  if (abs(span.near - nearest) >= half) {
    return span;
  }
  return Span(nearest + half, span.far, -(aside + direction * half) / radius);
}

// A raspberry's drupelets lie in rows. This is the way from the middle of the nearest, in their radii.
fn from_drupelet(outwards: vec3f) -> vec3f {
  let direction = normalize(outwards + 0.12 * noise(2.3 * outwards).xyz + 0.03 * noise(6.0 * outwards).xyz);
  let polar = (floor(acos(clamp(direction.y, -1.0, 1.0)) / DRUPELET_ROW) + 0.5) * DRUPELET_ROW;
  let step = 2.0 * PI / max(round(2.0 * PI * sin(polar) / DRUPELET_ROW), 3.0);
  let around = (floor(atan2(direction.z, direction.x) / step + polar * 3.7) + 0.5 - polar * 3.7) * step;
  return (direction - vec3f(sin(polar) * cos(around), cos(polar), sin(polar) * sin(around))) / DRUPELET_RADIUS;
}

fn span_of(kind: i32, origin: vec3f, direction: vec3f) -> Span {
  let nearest = -dot(origin, direction) / dot(direction, direction);
  let aside = origin + direction * nearest;
  // No fruit is quite round.
  var radius = 0.93 + 0.07 * noise(1.1 * normalize(aside + 1e-5) + f32(kind)).w;
  if (kind == RASPBERRY) {
    let offset = from_drupelet(normalize(aside + 1e-5));
    radius -= 0.13 * dot(offset, offset);
  }
  let half_squared = (radius * radius - dot(aside, aside)) / dot(direction, direction);
  let half = sign(half_squared) * sqrt(abs(half_squared));
  var span = Span(nearest - half, nearest + half, aside - direction * half);
  if (kind == CHERRY_HALF) {
    span = keep_behind(span, origin, direction, vec3f(0.0, 0.0, 1.0), 0.1);
    span = hollow_out(span, origin, direction, vec3f(0.0, 0.05, 0.1), 0.42);
  } else if (kind > CHERRY_HALF) {
    span = keep_behind(span, origin, direction, vec3f(-0.42, 0.0, 0.907), 0.16);
    span = keep_behind(span, origin, direction, vec3f(-0.42, 0.0, -0.907), 0.16);
    span = hollow_out(span, origin, direction, CITRUS_HOLLOW.xyz, CITRUS_HOLLOW.w);
  }
  return span;
}

fn find_fruit(body: Body, origin: vec3f, direction: vec3f, reach: f32, start: vec3f, end: vec3f) -> Sighting {
  var sighting = Sighting(reach, vec3f(0.0), UP, 0.0, 0, 0.0);
  var stain = 0.0;
  let inclusions = pieces.all[body.index].inclusions;
  for (var index = byte_of(inclusions, 2); index < byte_of(inclusions, 3); index++) {
    let rows = rows_of_fruit(index);
    let own_origin = vec4f(origin, 1.0) * rows;
    let own_direction = vec4f(direction, 0.0) * rows;
    let miss = length(cross(own_origin, normalize(own_direction)));
    let passed_at = -dot(own_origin, own_direction) / dot(own_direction, own_direction);
    let bleeding = select(0.3, 1.0, pieces.fruits[index].kind <= CHERRY_HALF);
    stain += bleeding * square(ramp(2.1, 0.5, miss)) * ramp(-0.1, 0.05, min(passed_at, reach - passed_at));
    if (miss > 1.0) {
      continue;
    }
    let span = span_of(pieces.fruits[index].kind, own_origin, own_direction);
    let near = max(span.near, 0.0);
    if (near >= min(span.far, sighting.distance)) {
      continue;
    }
    // The part that was cut away must not come back in other jelly that has merged in its place.
    let material = grain_at(body, mix(start, end, near / reach)).material;
    if (distance(material, pieces.fruits[index].origin) < scene.material_scale * (0.05 + 1.15 / length(own_direction))) {
      sighting = Sighting(near, own_origin + own_direction * near, span.normal, ramp(0.0, 0.07 + 0.2 * near, span.far - near), index, 0.0);
    }
  }
  sighting.stain = stain;
  return sighting;
}

struct Flesh {
  albedo: vec3f,
  // Added to the normal, in the fruit's space.
  bump: vec3f,
  // The share of its light that comes through from behind.
  translucency: f32,
}

fn blueberry(position: vec3f, is_section: bool) -> Flesh {
  let mottle = noise(position * 3.5).w;
  let radius = length(position);
  if (is_section && radius < 0.82) {
    let seeds = ramp(0.55, 0.7, noise(position * 9.0).w) * ramp(0.6, 0.4, radius);
    let pulp = mix(vec3f(0.62, 0.6, 0.4), vec3f(0.26, 0.1, 0.22), ramp(0.55, 0.95, radius + 0.1 * mottle));
    return Flesh(pulp * (1.0 - 0.7 * seeds), vec3f(0.0), 0.4);
  }
  let crown = length(position.xz) / (0.3 + 0.05 * cos(5.0 * atan2(position.z, position.x))) + step(position.y, 0.0) * 9.0;
  let skin = mix(vec3f(0.025, 0.012, 0.08), vec3f(0.1, 0.11, 0.45), square(0.55 + 0.45 * mottle));
  return Flesh(skin * (ramp(0.6, 1.0, crown) * 0.85 + 0.15 + 0.7 * ramp(0.25, 0.0, abs(crown - 1.1))), vec3f(0.0), 0.0);
}

fn raspberry(position: vec3f, is_section: bool) -> Flesh {
  let offset = from_drupelet(normalize(position + 1e-5));
  let groove = ramp(0.45, 1.15, length(offset));
  // Each drupelet is a bead of juice, as ripe as it likes, with the bloom on its crown.
  let drupelet = normalize(position + 1e-5) - DRUPELET_RADIUS * offset;
  let ripeness = noise(9.0 * drupelet).w + noise(1.7 * position).w;
  let juice = vec3f(0.4, 0.018, 0.06) * exp(-ripeness * vec3f(0.25, 0.7, 0.5));
  let colour = mix(juice, vec3f(0.17, 0.003, 0.018), groove) + vec3f(0.07, 0.035, 0.06) * ramp(0.55, 0.0, length(offset));
  let core = select(0.0, ramp(0.52, 0.42, length(position)), is_section);
  return Flesh(mix(colour, vec3f(0.42, 0.1, 0.1) * (0.5 + length(position)), core), 0.8 * offset, 0.35);
}

fn cherry_half(position: vec3f, is_section: bool) -> Flesh {
  let radius = length(position);
  if ((is_section || position.z > 0.099) && radius < 0.84) {
    let fibres = noise(normalize(position + 1e-5) * 11.0).w;
    let mottling = 1.0 + 0.4 * fibres + 0.25 * noise(position * 9.0).w;
    let pulp = mix(vec3f(0.5, 0.025, 0.03), vec3f(0.22, 0.006, 0.018), ramp(0.4, 0.95, radius)) * mottling;
    return Flesh(pulp * mix(0.5, 1.0, ramp(0.36, 0.5, radius)), 0.1 * noise(position * 6.0).xyz, 0.35);
  }
  let wrinkles = noise(position * vec3f(4.5, 1.6, 4.5));
  let skin = vec3f(0.2, 0.005, 0.018) * (1.0 + 0.6 * noise(position * 1.6).w + 0.15 * wrinkles.w);
  let dimple = ramp(0.4, 0.0, distance(position, UP));
  return Flesh(skin * (1.0 - 0.8 * dimple), 0.09 * wrinkles.xyz - 2.0 * dimple * position, 0.3);
}

// Long sacs of juice fan out from the straight edge, under a thin white membrane.
fn citrus_segment(position: vec3f, is_section: bool) -> Flesh {
  let sacs = noise(vec3f(15.0 * atan2(position.y, position.x + 0.75), 3.4 * length(position.xy), 12.0 * position.z));
  let walls = ramp(0.16, 0.0, abs(sacs.w));
  let threads = ramp(0.1, 0.0, abs(noise(position * vec3f(5.0, 1.3, 5.0)).w)) * ramp(0.85, 0.95, length(position));
  let from_core = distance(position, CITRUS_HOLLOW.xyz) - CITRUS_HOLLOW.w;
  let pith = max(0.8 * ramp(0.1 + 0.05 * sacs.w, 0.0, from_core), threads * select(0.45, 1.0, is_section));
  let juice = mix(vec3f(0.62, 0.14, 0.003), vec3f(0.8, 0.44, 0.06), 0.28 * walls + 0.16 * sacs.w + 0.27 + 0.25 * noise(2.0 * position).w);
  // It is shaded as a plump crescent, where its two cuts alone would make it flat.
  let plumpness = 5.0 * (position - vec3f(0.42 - 0.55 * position.y * position.y, 0.75 * position.y, 0.0));
  return Flesh(mix(juice, vec3f(0.95, 0.82, 0.55), pith), plumpness + 0.4 * sacs.xyz, 0.3);
}

// Its light as if it lay in clear jelly.
fn fruit_light(sighting: Sighting, direction: vec3f) -> vec3f {
  let kind = pieces.fruits[sighting.fruit].kind;
  let is_section = sighting.distance == 0.0;
  var flesh = citrus_segment(sighting.position, is_section);
  if (kind == BLUEBERRY) {
    flesh = blueberry(sighting.position, is_section);
  } else if (kind == RASPBERRY) {
    flesh = raspberry(sighting.position, is_section);
  } else if (kind == CHERRY_HALF) {
    flesh = cherry_half(sighting.position, is_section);
  }
  let curved = normalize((rows_of_fruit(sighting.fruit) * (sighting.normal + flesh.bump)).xyz);
  let normal = select(curved, normalize(0.3 * curved + 0.16 * noise(sighting.position * 7.0).xyz - direction), is_section);
  let facing = saturate(-dot(normal, direction));
  let lit = (0.42 + 0.36 * normal.y + 1.5 * saturate(0.8 * dot(normal, TOWARDS_KEY) + 0.2)) * (0.5 + 0.5 * facing);
  // Air clings to a skin in specks.
  let air = ramp(0.74, 0.84, noise(sighting.position * 11.0).w) * select(0.35, 0.0, is_section);
  let sheen = pow(saturate(dot(normal, normalize(TOWARDS_KEY + UP - 2.0 * direction))), 40.0);
  // What comes through from behind has crossed the least flesh at the outline.
  let through = pow(flesh.albedo, vec3f(mix(0.65, 1.35, facing)));
  return mix(flesh.albedo * lit, through, flesh.translucency) + 0.11 * sheen + air * lit;
}
