// The fine relief of a sand surface, from single grains up to the dents that packing leaves.
//#include "kinetic_sand/view/shaders/sand_material.wgsl"

const DENT_CM = 0.9;
const PATCH_CM = 2.1;
const FACET_CM = 1.05;
const PIT_CM = 0.19;
const CHATTER_CM = 0.8;

// How strongly grains, clusters and lumps show on each kind of surface.
const PACKED_RELIEF = vec3f(0.7, 0.24, 0.11);
const POLISHED_RELIEF = vec3f(0.36, 0.08, 0.05);
const LOOSE_RELIEF = vec3f(1.1, 0.85, 0.55);

struct Relief {
  // To add to the normal, in the grain's own space.
  tilt: vec3f,
  // Scales the albedo.
  tone: f32,
  exposure: f32,
  glint: f32,
  // Sand that has been played with is flecked with the other colours, in patches.
  dirt: f32,
}

// The level lines that a blade drags across a face, from -1 to 1: fine scratches, and broader bands where it
// wavered or carried a grain along.
fn striations(place: vec3f, pixel_cm: f32) -> f32 {
  const LINE_CM = 0.07;
  let fine = roll_dice(place * vec3f(0.012, 1.0, 0.012), LINE_CM, grain_level(LINE_CM, 1.5 * pixel_cm));
  let broad = roll_dice(place * vec3f(0.045, 1.0, 0.045), 3.5 * LINE_CM, 1.0);
  let scratch = ramp(0.3, 0.45, fine.y) * ramp(0.0, 0.25, broad.x);
  return 0.8 * fine.x + 0.8 * broad.y - 1.0 * scratch;
}

// From close by, a grain is no smooth bead: it has facets, and finer grains cling to it.
fn sharp_grain(upright: vec3f, pixel_cm: f32) -> Grain {
  let grain = find_grain(upright, GRAIN_CM, pixel_cm);
  let nearness = ramp(0.7 * GRAIN_CM, 0.3 * GRAIN_CM, pixel_cm);
  if (nearness == 0.0) {
    return grain;
  }
  let fine = find_grain(upright.zxy, 0.57 * GRAIN_CM, pixel_cm);
  let tone = mix(grain.tone, fine.tone, 0.4 * nearness) * (1.0 + 0.3 * nearness);
  return Grain(grain.offset + nearness * (fine.offset.yzx - 0.35 * grain.offset), tone);
}

// `upright` is `place` after `face_viewer`. `bladed` is the part of the polish that a blade made.
fn find_relief(place: vec3f, upright: vec3f, crumbled: f32, polish: f32, bladed: f32, pixel_cm: f32) -> Relief {
  // The larger shapes are looked up at the middle of the grain, so that their outlines are made of whole grains.
  let grain = sharp_grain(upright, pixel_cm);
  let cluster = find_grain(upright - GRAIN_CM * grain.offset, CLUSTER_CM, pixel_cm);
  let cluster_middle = place - GRAIN_CM * grain.offset - 0.6 * CLUSTER_CM * cluster.offset;
  let lump = find_grain(cluster_middle, LUMP_CM, pixel_cm);
  let dent = find_grain(place + LUMP_CM * lump.offset * crumbled, DENT_CM, 1.19 * DENT_CM);
  var pit: Grain;
  var open = 0.0;
  let patches = roll_dice(cluster_middle, PATCH_CM, 1.0);
  if (crumbled < 0.6) {
    // Packing never closes the whole surface: it stays open in patches, and fewer of them under a tool.
    let slack = patches.x + 0.3 * dent.tone + 0.14 * lump.tone;
    open = 0.8 * ramp(0.6, 0.45, crumbled) * ramp(-0.06, 0.36, slack - 0.13 * polish);
    // Here and there a cluster has been plucked out. A blade draws the hole out behind it.
    pit = find_grain(cluster_middle * select(vec3f(1.0), vec3f(0.45, 1.0, 0.45), bladed > 0.5), PIT_CM, pixel_cm);
  }
  var clod: Grain;
  var facet = vec3f(0.0);
  let broken = ramp(0.45, 0.95, crumbled);
  if (broken > 0.0) {
    clod = find_grain(place + 0.7 * LUMP_CM * lump.offset, CLOD_CM, pixel_cm);
    // A break is made of a few flat sides, which meet in ragged ridges.
    facet = roll_dice(cluster_middle + 0.4 * CLOD_CM * clod.offset, FACET_CM, 0.0).xyz;
  }
  let looseness = max(crumbled, open);
  let has_pit = ramp(0.95, 1.08, pit.tone + 0.5 * open + 0.22 * bladed);
  let pitted = has_pit * ramp(0.3, 0.08, dot(pit.offset, pit.offset));
  var lines = 0.0;
  var chatter = vec3f(0.0);
  if (bladed > 0.0) {
    lines = bladed * striations(place, pixel_cm);
    // No hand draws a blade evenly, and the face ripples where it hesitated.
    chatter = bladed * roll_dice(place * vec3f(1.0, 0.12, 1.0) + 0.1 * place.y, CHATTER_CM, 1.3).xyz;
  }

  let strength = mix(mix(PACKED_RELIEF, POLISHED_RELIEF, polish), LOOSE_RELIEF, looseness);
  var relief: Relief;
  let offsets = mat3x3f(grain.offset, cluster.offset, lump.offset);
  let marks = dent.offset * mix(0.42, 0.24, polish) - pit.offset * (1.9 * pitted) + vec3f(0.0, 0.18 * lines, 0.0) + 0.22 * chatter;
  relief.tilt = offsets * strength + marks + broken * (0.5 * clod.offset + 1.3 * facet);

  // Pores lie where grains and clusters meet, and where one is missing.
  let seams = offset_squares(offsets);
  let missing = smoothstep(vec2f(0.35), vec2f(0.95), -vec2f(grain.tone, cluster.tone));
  let between_clods = broken * ramp(0.2, 0.55, dot(clod.offset, clod.offset));
  let gaps = 0.2 * dot(missing, strength.xy) + 0.3 * pitted + 0.22 * between_clods;
  let pores = dot(seams, vec3f(0.36 * max(strength.x, 0.9), 0.45 * strength.yz)) + gaps;
  relief.exposure = saturate(1.1 - pores);

  let mottling = dot(vec4f(grain.tone, cluster.tone, lump.tone, dent.tone), vec4f(0.26, 0.07, 0.025, 0.06));
  // Close up, grains differ more in their clearness than in their slope.
  let contrast = mix(1.7, 1.35, ramp(0.3 * GRAIN_CM, 1.2 * GRAIN_CM, pixel_cm)) * (1.0 - 0.22 * polish);
  // A few grains took no dye, and a few took far too much.
  let oddness = 0.45 * ramp(0.72, 0.92, grain.tone) - 0.3 * ramp(-0.75, -0.92, grain.tone);
  let packing = 0.13 * looseness - 0.09 * polish;
  relief.tone = 1.0 + oddness + contrast * mottling + 0.04 * lines + 0.16 * patches.y + packing;
  // From afar single grains average out, so the odd cluster sparkles in their place.
  let sparkle = ramp(0.68, 0.88, cluster.tone) * ramp(0.13, 0.04, seams.y) * ramp(0.4 * GRAIN_CM, GRAIN_CM, pixel_cm);
  relief.glint = glint_of(grain) + mix(2.2, 5.0, looseness) * (1.0 - 0.6 * polish) * sparkle;
  relief.dirt = 0.13 + 0.1 * dent.tone + 0.2 * patches.z + 0.1 * crumbled - 0.08 * lines;
  return relief;
}
