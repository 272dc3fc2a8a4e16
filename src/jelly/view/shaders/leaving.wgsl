// The part of a ray that gets out through a wall of the jelly, and what it sees.
//#include "jelly/view/shaders/crossing.wgsl"
//#include "jelly/view/shaders/other_pieces.wgsl"
//#include "jelly/view/shaders/surroundings.wgsl"

// How a ray is treated, by where it entered.
struct Optics {
  // The dye has its full strength for this far, and `strength` of it from there on.
  undiluted: f32,
  strength: f32,
  // For a unit of length.
  blur: f32,
  // 1 in a drawn-out neck.
  thin: f32,
  // Of refraction.
  index: f32,
}

struct Exit {
  heading: vec3f,
  // Of the ray, the share that leaves.
  share: f32,
}

fn exit_through(normal: vec3f, direction: vec3f, frost: f32, optics: Optics) -> Exit {
  // Gelatin is a little cloudy, which softens the critical angle. Frost softens it far more.
  let softness = mix(0.16, 0.7, frost) * (1.0 - 0.5 * optics.thin);
  let index = optics.index;
  let incidence = dot(direction, normal);
  let cosine_squared = 1.0 - index * index * (1.0 - incidence * incidence);
  let cosine = sqrt(max(cosine_squared, 0.0) + 0.03 * ramp(0.3, 0.0, cosine_squared));
  return Exit(normalize(index * (direction - normal * incidence) + normal * cosine),
              (1.0 - fresnel(cosine)) * ramp(-softness, softness, cosine_squared));
}

// Through flat walls, a ray sees only the bare china just behind its piece. From here it sees as through a ball, with the
// rim bent round inside it.
fn widened(own: i32, position: vec3f, heading: vec3f) -> vec3f {
  let aside = normalize(cross(UP, heading) + 1e-6);
  let height = max(position.y - plate_height(length(position.xz)), 0.0);
  return position + aside * (1.3 * ramp(0.0, 0.06, height) * dot(position - pieces.all[own].centre, aside)) + UP * (0.7 * height);
}

// The surroundings, as they are shown through a piece. Through thin jelly they are shown as they are.
fn view_out(own: i32, position: vec3f, way_out: vec3f, blur: f32, thin: f32) -> vec3f {
  // In the air, a chunk would show only the blank backdrop, and look opaque. So it looks down on the plate.
  let aloft = chunkiness_of(own) * ramp(0.3, 0.8, position.y) * ramp(1.0, 0.4, thin);
  let towards_plate = -position / (length(position) + 1e-3);
  let lensed = way_out + 0.7 * ramp(0.75, 1.0, thin) * (way_out - normalize(position - scene.eye) - 0.1 * UP);
  let heading = normalize(lensed + aloft * (0.14 * towards_plate - 0.35 * (position - pieces.all[own].centre)));
  let largeness = ramp(0.3, 0.8, pieces.all[own].radius);
  let viewpoint = mix(position, widened(own, position, heading), largeness * (1.0 - thin));
  let lit = surroundings(viewpoint, heading, blur + 0.1 * thin, SHADING * (1.0 - 0.6 * max(thin, chunkiness_of(own))));
  // In the dark of Glow mode, a lamp would show through as a patch of frost.
  let seen = lit - scene.glow * max(least_primary(lit) - 0.1, 0.0);
  // One primary has to carry the whole view, so its contrast is raised.
  let contrast = mix(vec3f(0.9), min(seen * sqrt(seen), vec3f(1.0)), mix(0.75, 1.0, largeness));
  // The paler the jelly, the less it needs, and a dark yellow would be olive.
  let gain = mix(2.2 * seen, vec3f(1.68), max(scene.glow, lightness()));
  let contrasty = daylight() * mix(0.04, mix(0.3, 0.12, largeness), ramp(-0.1, 0.1, heading.y)) +
                  gain * seen * mix(contrast, vec3f(0.6), scene.glow);
  // A lamp seen through the jelly must not become a flat patch. A small piece has little dye to dim it.
  let excess = max(contrasty - 1.0, vec3f(0.0));
  let in_small_piece = contrasty - excess + log(1.0 + 3.0 * excess) / 3.0;
  let through_thick = mix(in_small_piece, contrasty / (1.0 + 0.12 * excess), largeness);
  let held = mix(through_thick, clamp(1.45 * seen * sqrt(seen), vec3f(0.2 * daylight()), vec3f(1.3)), thin);
  // With no dye to dim it, the lit plate would be a chalky patch.
  let undyed = held / (1.0 + 0.9 * clearness() * max(held - 0.75, vec3f(0.0)));
  // A ray that finds a dark place would be a black speck in clear jelly, and a flickering facet in a chunk.
  let darkest = daylight() * max(vec3f(0.07), 0.6 * chunkiness_of(own) * (1.0 - clearness()) * tint(scene.colour, 0.8));
  return max(undyed, max(vec3f(0.25 * clearness()), darkest));
}

struct Leaving {
  light: vec3f,
  share: f32,
}

// For a ray that is followed no further. A piece in its way only tints it.
fn leave(own: i32, crossing: Crossing, exit: Exit, in_the_way: Meeting, blur: f32, optics: Optics) -> Leaving {
  let position = crossing.position;
  var leaving = Leaving(vec3f(0.0), exit.share);
  if (exit.share > 0.0) {
    var passed = vec3f(1.0);
    if (in_the_way.piece != NO_PIECE) {
      passed = 0.8 * tint(colour_at(body_of(in_the_way.piece), in_the_way.rest), pieces.all[in_the_way.piece].radius);
    }
    // In Glow mode the light that the walls trap escapes at a graze, which outlines them. It has come far through the dye.
    let trapped = 1.2 * scene.glow * square(1.0 - exit.share) * scene.colour;
    let glowing = 0.3 * glow_of(passed) + trapped;
    leaving.light = (view_out(own, position, exit.heading, blur, optics.thin) * passed + glowing) * exit.share;
  }
  // Where the jelly wets the plate there is no air between them, and the plate is seen at any angle.
  let is_sole = ramp(0.03, 0.008, position.y - ground_height(position.xz)) * ramp(-0.6, -0.92, crossing.normal.y);
  let wetted = 0.88 * is_sole;
  if (wetted > 0.0) {
    // Under thin jelly it is hardly shaded, or a slice would be darker than its block.
    let is_thick = max(ramp(0.25, 0.8, crossing.length), 0.4 * chunkiness_of(own));
    let shading = SHADING * mix(0.4, 1.0, is_thick) * (1.0 - 0.6 * optics.thin);
    let plate = mix(mix(1.25, 0.92, clearness()), 0.3, scene.glow) * ground_at(position.xz, 0.3 * blur, shading);
    leaving = Leaving(mix(leaving.light, plate, wetted), mix(leaving.share, 1.0, wetted));
  }
  return leaving;
}

// Pieces that touch are joined by a film of juice, which a ray crosses at any angle and unbent.
fn is_touching(meeting: Meeting) -> bool {
  return meeting.distance < 0.012;
}

fn goes_on_into(meeting: Meeting, exit: Exit) -> bool {
  return is_touching(meeting) || (meeting.piece != NO_PIECE && exit.share > 0.5);
}

struct Entry {
  position: vec3f,
  direction: vec3f,
  // Of the ray, the share that goes on.
  share: f32,
  mirrored: vec3f,
}

// Takes a ray into the piece that it has met. `direction` is the one that it had in the last piece.
fn enter(meeting: Meeting, exit: Exit, direction: vec3f) -> Entry {
  let body = body_of(meeting.piece);
  let placement = place(body, meeting.rest);
  // The heart of a heap gets less light.
  let dimming = mix(0.88, 1.0, scene.glow);
  if (is_touching(meeting)) {
    return Entry(placement.position, direction, dimming, vec3f(0.0));
  }
  let normal = facing(exit.heading, world_normal(placement, crisp_normal(edge_at(body, meeting.rest))));
  let reflectance = fresnel(-dot(exit.heading, normal));
  let mirrored = reflectance * min(room(reflect(exit.heading, normal), 0.05), vec3f(14.0));
  // What the last wall mirrored is not followed, so some of it is counted here.
  let share = dimming * (1.0 - reflectance) * mix(exit.share, 1.0, 0.4);
  return Entry(placement.position, refract(exit.heading, normal, 1.0 / JELLY_INDEX), share, mirrored);
}
