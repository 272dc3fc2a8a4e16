// Looks up the baked volume of grains, at any size.

// Both hold the same 16 x 16 x 16 grains. See grain_volume.h.
@group(0) @binding(6) var grain_shapes: texture_3d<f32>;
@group(0) @binding(7) var grain_dice: texture_3d<f32>;
@group(0) @binding(8) var tiling_sampler: sampler;

const GRAINS_PER_TILE = 16.0;
const TEXELS_PER_GRAIN = 4.0;
// Single grains, the clusters that they stick together in, and the lumps and clods of crumbled sand.
const GRAIN_CM = 0.032;
const CLUSTER_CM = 0.088;
const LUMP_CM = 0.23;
const CLOD_CM = 0.6;
// The volume is turned so that no flat face cuts through it along a repeating pattern.
const SKEW = mat3x3f(0.48, -0.64, 0.6, 0.8533, 0.1819, -0.4886, 0.2036, 0.7465, 0.6334);

struct Grain {
  // From the middle of the grain, in grains.
  offset: vec3f,
  // From -1 to 1, the same all over one grain.
  tone: f32,
}

fn grain_level(size_cm: f32, pixel_cm: f32) -> f32 {
  // Grain is noise, so it can be sampled a little more sharply than a picture could.
  let level = log2(0.42 * pixel_cm * TEXELS_PER_GRAIN / size_cm);
  // A blend of two levels costs twice as much, so they are blended only over a short way.
  return floor(level) + saturate(3.0 * fract(level) - 1.3);
}

fn find_grain(place: vec3f, size_cm: f32, pixel_cm: f32) -> Grain {
  let found = textureSampleLevel(grain_shapes, tiling_sampler, SKEW * place / (size_cm * GRAINS_PER_TILE),
                                 grain_level(size_cm, pixel_cm)) * 2.0 - 1.0;
  return Grain(found.xyz * SKEW, found.w);
}

// How near three lookups are to the rims of their grains, where the pores are.
fn offset_squares(offsets: mat3x3f) -> vec3f {
  return vec3f(dot(offsets[0], offsets[0]), dot(offsets[1], offsets[1]), dot(offsets[2], offsets[2]));
}

// Grains stand proud of the surface, so at a low angle they still look round, where a flat texture would smear into
// fibres. Each small cube of sand therefore shows the slice through its middle that faces the viewer.
fn face_viewer(place: vec3f, view: vec3f, pixel_cm: f32) -> vec3f {
  let cube_cm = select(0.16, 0.32, pixel_cm > 1.3 * GRAIN_CM);
  let from_middle = (fract(SKEW * place / cube_cm) - 0.5) * SKEW;
  return place - view * (cube_cm * dot(view, from_middle));
}

fn roll_dice(place: vec3f, size_cm: f32, level: f32) -> vec4f {
  return textureSampleLevel(grain_dice, tiling_sampler, SKEW * place / (size_cm * GRAINS_PER_TILE), level) - 0.5;
}
