// Places a vertex of the resting sand or of a clump.
//#include "kinetic_sand/view/shaders/spreading.wgsl"
//#include "kinetic_sand/view/shaders/pose.wgsl"

// Mirrors `SurfaceVertex` in sim/surface/mesh_pool.h.
struct SurfaceVertex {
  @location(0) position: vec3f,
  @location(1) home: vec3f,
  @location(2) normal: vec4f,
  @location(3) home_normal: vec4f,
  @location(4) colour_shares: vec4f,
  @location(5) landed_s: f32,
  // The owner's low and high bytes, then `marked`, then `travelled` in the lowest bit and `chip` above it.
  @location(6) tags: vec4u,
  @location(7) skin: vec4f,
}

const SCUFFED_LOOSENESS = 0.25;
// How much of a knife face's polish a fall leaves.
const FALLEN_POLISH = 0.6;
const DEEPEST_CHIP = 127.0;
const DEEPEST_CHIP_CM = 0.11;

struct Placed {
  position: vec3f,
  normal: vec3f,
  // Where the grain is looked up, and how that space is turned in the world.
  grain: vec3f,
  grain_x: vec3f,
  grain_y: vec3f,
  looseness: f32,
  knife_face: f32,
  // How far its skin has cracked.
  crazing: f32,
}

fn owner_of(vertex: SurfaceVertex) -> u32 {
  return vertex.tags.x + 256u * vertex.tags.y;
}

fn clump_of(vertex: SurfaceVertex) -> Clump {
  return load_clump(owner_of(vertex));
}

// Packed sand relaxes when it is turned out, and its skin crazes in a few places.
fn old_cracks(vertex: SurfaceVertex) -> f32 {
  let is_untouched = vertex.home_normal.w == 0.0 && vertex.skin.x == 0.0 && vertex.landed_s <= 0.0;
  let above_bed = ramp(1.2, 2.5, vertex.home.y);
  if (!is_untouched || above_bed == 0.0) {
    return 0.0;
  }
  let slackness = waver(0.21 * vertex.home).x + waver(0.13 * vertex.home.zyx).y;
  return 0.8 * ramp(0.02, 0.036, slackness) * above_bed;
}

fn place_unspread(vertex: SurfaceVertex) -> Placed {
  // A clump's vertices have never landed, and say so with a negative time.
  if (vertex.landed_s >= 0.0) {
    let sunk_cm = HANDOVER_DEPTH_CM * (1.0 - risen(vertex.landed_s));
    let posed = pose_in_column(vertex.position, vertex.normal.xyz, owner_of(vertex), vertex.tags.z != 0u);
    let position = squash_loaf(posed.position - posed.normal * sunk_cm);
    // Fallen sand is loose, except where a clump has kept one of its faces.
    let face = select(vertex.home_normal.w, FALLEN_POLISH * ramp(0.55, 0.25, vertex.normal.w), vertex.landed_s > 0.0);
    // Such a face cracks as the clump settles.
    let settling_cracks = select(0.0, face / FALLEN_POLISH * risen(vertex.landed_s), vertex.landed_s > 0.0);
    return Placed(position, posed.normal, vertex.home, vec3f(1.0, 0.0, 0.0), vec3f(0.0, 1.0, 0.0),
                  vertex.normal.w, face, max(max(vertex.skin.y, settling_cracks), old_cracks(vertex)));
  }
  let clump = clump_of(vertex);
  let wear = max(clump.wear, clump.crack * f32(vertex.tags.z));
  let local = mix(vertex.home, vertex.position, wear);
  let normal = clump_normal(clump, mix(vertex.home_normal.xyz, vertex.normal.xyz, wear));
  let position = clump.offset + clump.shape * local - normal * (HANDOVER_DEPTH_CM * clump.sunk);
  // Sand swells as it is strained, so a bending slab's skin opens up in patches.
  let swollen = clump.crack * (1.0 - wear) * saturate(0.55 + 14.0 * waver(0.5 * vertex.home).x);
  let crazing = max(max(vertex.skin.y, old_cracks(vertex)), swollen);
  let worn_looseness = max(vertex.normal.w, SCUFFED_LOOSENESS);
  let scuffed = mix(max(-vertex.home_normal.w, 0.0), worn_looseness, ramp(0.0, 0.6, wear));
  let looseness = max(scuffed, swollen);
  let knife_face = mix(max(vertex.home_normal.w, 0.0), FALLEN_POLISH, wear);
  return Placed(position, normal, local, clump.shape[0], clump.shape[1], looseness, knife_face, crazing);
}

// No wall of sand is ruled. This moves it sideways a little, alike for the vertices on both sides of a crease.
fn waver(grain: vec3f) -> vec3f {
  const WAVER_CM = 0.028;
  let turns = grain * mat2x3f(0.61, 0.83, -0.47, -0.53, 0.71, 0.67);
  let offset = WAVER_CM * wave(turns + 0.4 * wave(1.37 * turns.yx + 0.21 * grain.xz));
  return vec3f(offset.x, 0.0, offset.y);
}

// The sand wells up and cracks ahead of the rolling pin. Behind it, a ridge would make the pin seem to ride on a ramp.
fn well_up(level: Placed) -> Placed {
  const CREST_CM = 0.85;
  const CREST_FROM_CM = 1.95;
  const WIDTH_CM = 1.45;
  let away = from_pin(level.position);
  let aside_cm = length(away.xz) + 1e-4;
  let out = clamp((aside_cm - CREST_FROM_CM) / WIDTH_CM, -1.0, 1.0);
  let unevenness = 1.0 + 11.0 * waver(0.17 * level.grain).x + 3.0 * waver(0.73 * level.grain).y;
  let is_ahead = 0.1 + 0.9 * saturate(dot(away.xz, scene.pin_pushing) / aside_cm);
  let height_cm = CREST_CM * is_ahead * unevenness * ramp(0.9, 0.3, abs(away.y + scene.pin_cm.x));
  let hump = 1.0 - out * out;
  var placed = level;
  placed.position.y += height_cm * hump * hump;
  placed.normal += vec3f(away.x, 0.0, away.z) * (4.0 * height_cm * hump * out / (WIDTH_CM * aside_cm));
  placed.looseness = max(placed.looseness, min(1.6 * height_cm * hump * hump, 1.0));
  placed.crazing = max(placed.crazing, min(1.5 * height_cm * hump, 1.0));
  return placed;
}

// A blade shoulders the sand up beside it, and the lip sinks back behind it.
fn lift_beside_blade(level: Placed) -> Placed {
  const LIP_CM = 0.55;
  const WIDTH_CM = 1.5;
  let blade = scene.mounts[TOOL_MOUNT];
  // Ahead of the edge, up from the tip, and aside.
  let place = (level.position - blade[3].xyz) * mat3x3f(blade[0].xyz, blade[1].xyz, blade[2].xyz);
  let beside = saturate(1.0 - abs(place.z) / WIDTH_CM);
  let along = ramp(1.3, -0.5, place.x) * ramp(-9.0, -1.0, place.x);
  let height_cm = LIP_CM * (1.0 + 12.0 * waver(0.8 * level.grain).x) * along * ramp(3.0, 8.0, place.y) * ramp(3.0, 0.5, blade[3].y);
  let facing_up = saturate(level.normal.y);
  var placed = level;
  placed.position.y += height_cm * beside * beside;
  placed.normal += blade[2].xyz * (2.0 * facing_up * height_cm * beside * sign(place.z) / WIDTH_CM);
  placed.looseness = max(placed.looseness, 2.4 * facing_up * height_cm * beside);
  placed.crazing = max(placed.crazing, min(2.4 * facing_up * height_cm * beside, 1.0));
  return placed;
}

// Each tine of the rake pushes a little heap along.
fn heap_before_tines(level: Placed) -> Placed {
  const HEAP_CM = 0.6;
  const LENGTH_CM = 1.0;
  // Mirror `Rake` in rake.h.
  const TINE_SPACING_CM = 1.5;
  const HALF_WIDTH_CM = 2.5 * TINE_SPACING_CM;
  let rake = scene.mounts[TOOL_MOUNT];
  let place = (level.position - rake[3].xyz) * mat3x3f(rake[0].xyz, rake[1].xyz, rake[2].xyz);
  let ahead = clamp(place.x / LENGTH_CM - 0.6, -1.0, 1.0);
  let in_line = 0.72 + 0.28 * cos(2.0 * PI * place.z / TINE_SPACING_CM) + 9.0 * waver(0.9 * level.grain).x;
  let is_reached = ramp(HALF_WIDTH_CM + 0.4, HALF_WIDTH_CM - 0.3, abs(place.z)) * ramp(0.0, 0.4, place.y) * ramp(2.5, 1.5, place.y);
  let hump = 1.0 - ahead * ahead;
  let height_cm = HEAP_CM * in_line * is_reached * hump;
  var placed = level;
  placed.position.y += height_cm * hump;
  placed.normal += rake[0].xyz * (4.0 * height_cm * ahead / LENGTH_CM);
  placed.looseness = max(placed.looseness, min(4.0 * height_cm, 1.0));
  placed.crazing = max(placed.crazing, min(3.0 * height_cm, 1.0));
  return placed;
}

fn place_vertex(vertex: SurfaceVertex) -> Placed {
  var placed = place_unspread(vertex);
  let chip_cm = DEEPEST_CHIP_CM * f32(vertex.tags.w >> 1u) / DEEPEST_CHIP;
  placed.position += waver(placed.grain) - placed.grain_y * chip_cm;
  placed.grain.y -= chip_cm;
  if (scene.pin_cm.x > 0.0) {
    placed = well_up(placed);
  }
  if (scene.shows_knife > 0.0) {
    placed = lift_beside_blade(placed);
  }
  if (scene.shows_rake > 0.0) {
    placed = heap_before_tines(placed);
  }
  let spread = spread_out(placed.position);
  // Flowing sand shows fresh grains, rather than the old ones stretched.
  placed.grain += spread - placed.position;
  placed.position = spread;
  placed.normal = spread_normal(placed.normal);
  return placed;
}
