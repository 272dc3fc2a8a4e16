// The fine relief of a sand surface, from single grains up to the dents that packing leaves.
//#include "kinetic_sand/view/shaders/sand_material.wgsl"

const DENT_CM = 0.9;
const PIT_CM = 0.19;

// How strongly grains, clusters and lumps show on each kind of surface.
const PACKED_RELIEF = vec3f(1.35, 0.72, 0.14);
const POLISHED_RELIEF = vec3f(0.78, 0.22, 0.0);
const LOOSE_RELIEF = vec3f(1.2, 0.75, 0.6);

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
  return 1.5 * fine.x + 1.7 * broad.y - 2.2 * scratch;
}

// `bladed` is the part of the polish that a blade made. `facing` is 1 when the surface is seen square on.
fn find_relief(place: vec3f, looseness: f32, polish: f32, bladed: f32, facing: f32, pixel_cm: f32) -> Relief {
  // The larger shapes are looked up at the middle of the grain, so that their outlines are made of whole grains.
  let grain = find_grain(place, GRAIN_CM, pixel_cm);
  let grain_middle = place - GRAIN_CM * grain.offset;
  let cluster = find_grain(grain_middle, CLUSTER_CM, pixel_cm);
  let lump = find_grain(grain_middle, LUMP_CM, pixel_cm);
  var dent: Grain;
  var pit: Grain;
  if (looseness < 0.9) {
    dent = find_grain(place, DENT_CM, 0.9 * DENT_CM);
    // Here and there a cluster has been plucked out. A blade draws the hole out behind it.
    pit = find_grain(grain_middle * select(vec3f(1.0), vec3f(0.45, 1.0, 0.45), bladed > 0.5), PIT_CM, pixel_cm);
  }
  let has_pit = ramp(0.95, 1.08, pit.tone + 0.5 * dent.tone);
  let pitted = has_pit * ramp(0.3, 0.08, dot(pit.offset, pit.offset));
  var lines = 0.0;
  if (bladed > 0.0) {
    lines = bladed * striations(place, pixel_cm);
  }

  // At a low angle the hollows between clusters are hidden. Drawn flat, they would be streaks.
  let hollows = mix(0.3, 1.0, ramp(0.2, 0.52, facing));
  let by_surface = mix(mix(PACKED_RELIEF, POLISHED_RELIEF, polish), LOOSE_RELIEF, looseness);
  let strength = by_surface * vec3f(1.0, hollows, hollows);
  var relief: Relief;
  let offsets = mat3x3f(grain.offset, cluster.offset, lump.offset);
  let marks = dent.offset * mix(0.6, 0.14, polish) - pit.offset * (3.2 * pitted) + vec3f(0.0, 0.11 * lines, 0.0);
  relief.tilt = offsets * strength + marks;

  // Pores lie where grains and clusters meet, and where one is missing.
  let seams = offset_squares(offsets);
  let missing = smoothstep(vec2f(0.35), vec2f(0.95), -vec2f(grain.tone, cluster.tone));
  let gaps = dot(missing, strength.xy * vec2f(0.28, 0.16)) + 0.3 * pitted;
  let pores = dot(seams, strength * vec3f(0.36, 0.45, 0.45)) + gaps;
  relief.exposure = saturate(1.1 - pores);

  let mottling = dot(vec4f(grain.tone, cluster.tone, lump.tone, dent.tone), vec4f(0.33, 0.17, 0.025, 0.08));
  // Grains too small to make out need more contrast to show at all.
  let contrast = mix(0.72, 1.35, ramp(0.3 * GRAIN_CM, 1.2 * GRAIN_CM, pixel_cm)) * (1.0 - 0.2 * polish);
  relief.tone = 1.0 + contrast * mottling + 0.035 * lines + 0.07 * looseness - 0.09 * polish;
  // From afar single grains average out, so the odd cluster sparkles in their place.
  let sparkle = ramp(0.68, 0.88, cluster.tone) * ramp(0.13, 0.04, seams.y) * ramp(0.4 * GRAIN_CM, GRAIN_CM, pixel_cm);
  relief.glint = glint_of(grain) + mix(2.2, 5.0, looseness) * (1.0 - 0.6 * polish) * sparkle;
  relief.dirt = 0.17 + 0.35 * dent.tone + 0.05 * looseness;
  return relief;
}
