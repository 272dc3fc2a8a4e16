// Kinetic sand: fine matte grains, each of one colour, packed smooth or crumbled rough.
//#include "kinetic_sand/view/shaders/scene.wgsl"
//#include "engine/studio/shaders/lighting.wgsl"
//#include "engine/studio/shaders/develop.wgsl"

// Both hold the same 16 x 16 x 16 grains. See grain_volume.h.
@group(0) @binding(6) var grain_shapes: texture_3d<f32>;
@group(0) @binding(7) var grain_dice: texture_3d<f32>;
@group(0) @binding(8) var tiling_sampler: sampler;

const GRAINS_PER_TILE = 16.0;
const TEXELS_PER_GRAIN = 4.0;
// Single grains, the clusters that they stick together in, and the lumps of crumbled sand.
const GRAIN_CM = 0.028;
const CLUSTER_CM = 0.075;
const LUMP_CM = 0.23;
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
  return log2(0.52 * pixel_cm * TEXELS_PER_GRAIN / size_cm);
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

// Grains stand proud of the surface, and hide those behind them. Without that, they would flatten into streaks
// at a low angle. This steps along the line of sight to the first grain whose middle is under the surface, and
// returns how far in front of the surface that is, in grains.
fn grain_standoff(place: vec3f, normal: vec3f, view: vec3f, pixel_cm: f32) -> f32 {
  let rise = dot(view, normal);
  for (var standoff = 2.0; standoff > 0.0; standoff -= 0.7) {
    let grain = find_grain(place + view * (standoff * GRAIN_CM), GRAIN_CM, pixel_cm);
    if (standoff * rise < dot(grain.offset, normal)) {
      return standoff;
    }
  }
  return 0.0;
}

fn roll_dice(place: vec3f, size_cm: f32, level: f32) -> vec4f {
  return textureSampleLevel(grain_dice, tiling_sampler, SKEW * place / (size_cm * GRAINS_PER_TILE), level) - 0.5;
}

// Above zero for the colours whose dice came up, which grows more likely with `chance`.
fn stray_scores(dice: vec4f, chance: vec4f) -> vec4f {
  return 1.1 * smoothstep(0.8 - chance, 0.87 - chance, dice - dice.yzwx * 0.6);
}

// Each grain takes the colour with the largest share, give or take a roll of the dice. A layer line is then
// crisp to a grain or two, and a mixture is speckled rather than muddy. `strays`, from 0 to about 0.2, lets in
// the odd grain of any colour, and `dirt` the odd cluster. `mingling`, from 0 to 1, widens the speckled band
// between two colours.
fn pick_colour(shares: vec4f, strays: f32, dirt: f32, mingling: f32, place: vec3f, pixel_cm: f32) -> vec3f {
  let level = grain_level(GRAIN_CM, pixel_cm);
  let own_dice = roll_dice(place, GRAIN_CM, level);
  let cluster_dice = roll_dice(place, CLUSTER_CM, level - 1.2);
  let largest = max(max(shares.x, shares.y), max(shares.z, shares.w));
  let mingled = mingling * ramp(1.0, 0.75, largest) * ramp(0.33, 0.5, largest);
  var dice = own_dice + select(0.0, 0.22, largest < 0.8) * cluster_dice;
  if (mingled > 0.0) {
    // Damp colours mix as flecks of every size, not as single grains.
    const FLECK_CM = 0.15;
    let fleck_dice = roll_dice(place + 0.07 * own_dice.xyz, FLECK_CM, grain_level(FLECK_CM, pixel_cm));
    dice += mingled * (1.3 * own_dice + 1.1 * cluster_dice + 1.5 * fleck_dice);
  }
  // A colour with a small share still wins some grains, and the odd cluster.
  let minority = sqrt(min(shares, vec4f(0.3)));
  let stray = stray_scores(own_dice, strays + 0.55 * minority) + 0.85 * stray_scores(cluster_dice, dirt + 0.2 * minority);
  let scores = shares + 0.42 * dice * smoothstep(vec4f(0.0), vec4f(0.12), shares) + stray;
  let best = max(max(scores.x, scores.y), max(scores.z, scores.w));
  // Where a pixel covers several grains, the runners-up show too.
  let weights = saturate(1.0 + (scores - best) / min(0.02 + 5.4 * pixel_cm, 0.45));
  // Grains are translucent, and take on some of their neighbours' colour.
  let neighbours = shares * shares / dot(shares, shares);
  return sand_colour(mix(weights / dot(weights, vec4f(1.0)), neighbours, 0.28));
}

// Above zero on the few grains that have a clear facet.
fn glint_of(grain: Grain) -> f32 {
  return 1.1 * ramp(0.66, 0.92, grain.tone);
}

struct Sand {
  colour: vec3f,
  // Scales the colour.
  tone: f32,
  // The surface's own normal, and that of the grain under this pixel.
  normal: vec3f,
  grain_normal: vec3f,
  // 1 on top of the grains, and less in the pores between them.
  exposure: f32,
  glint: f32,
  // 1 where a tool has burnished it.
  gloss: f32,
}

fn paint_sand(sand: Sand, position: vec3f, pixel: vec2f) -> vec3f {
  let albedo = min(sand.colour * sand.tone, vec3f(0.97));
  let shade = shade_at(position, pixel);
  let around = vec4f(colour_around(position, sand.normal), shade.sky);
  let view = normalize(studio.eye - position);
  let facing = dot(sand.grain_normal, studio.towards_key);
  // Grains are translucent and rough, so light wraps a little way round them.
  let wrapped = saturate((facing + 0.18) / 1.18) * ramp(-0.3, 0.12, dot(sand.normal, studio.towards_key));
  let key = key_light(position, shade.key) * mix(0.55, 1.0, ramp(0.0, 0.8, around.a));
  let soft = soft_light(normalize(sand.normal + sand.grain_normal), albedo, around);
  // What comes out of a pore has bounced off more grains, and is deeper in colour.
  let pore_albedo = albedo * sand.exposure / (1.0 - 0.75 * albedo * (1.0 - sand.exposure));
  let halfway = normalize(view + studio.towards_key);
  let glint = sand.glint * pow(saturate(dot(sand.grain_normal, halfway)), 9.0);
  let grazing = 1.0 - saturate(dot(sand.normal, view));
  let sheen = 0.035 * grazing * grazing * grazing * around.a;
  let lustre = sand.gloss * (0.13 * pow(saturate(dot(sand.normal, halfway)), 12.0) + 1.5 * sheen);
  let diffuse = pore_albedo * (key * wrapped + soft + glow(albedo, around, key * wrapped));
  return develop(diffuse + key * wrapped * (glint + sheen + lustre) + soft * sheen, pixel);
}
