// Kinetic sand: fine matte grains, each of one colour, packed smooth or crumbled rough.
//#include "kinetic_sand/view/shaders/scene.wgsl"
//#include "kinetic_sand/view/shaders/grain.wgsl"
//#include "engine/studio/shaders/lighting.wgsl"
//#include "engine/studio/shaders/develop.wgsl"

// An even mixture would otherwise be as grey as cement.
const BLENDED_TINT = vec3f(1.13, 1.08, 1.12);

// Above zero for the colours whose dice came up, which grows more likely with `chance`.
fn stray_scores(dice: vec4f, chance: vec4f) -> vec4f {
  return 1.1 * smoothstep(0.8 - chance, 0.87 - chance, dice - dice.yzwx * 0.6);
}

// Where a colour has been spilt on the bed, the others are there only as the bed's even mixture, and would look like
// confetti if they showed as themselves. Returns how much of `winners` is such colours.
fn bed_share(shares: vec4f, winners: vec4f) -> f32 {
  let even = min(min(shares.x, shares.y), min(shares.z, shares.w));
  let is_spilt = smoothstep(vec4f(0.06), vec4f(0.14), shares - even);
  return ramp(0.01, 0.06, even) * dot(winners, 1.0 - is_spilt);
}

// Each grain takes the colour with the largest share, give or take a roll of the dice. A layer line is then
// crisp to a grain or two, and a mixture is speckled rather than muddy. `strays`, from 0 to about 0.2, lets in
// the odd grain of any colour, and `dirt` the odd cluster. `mingling`, from 0 to 1, breaks the band between two
// colours into lumps of each.
fn pick_colour(shares: vec4f, strays: f32, dirt: f32, mingling: f32, place: vec3f, pixel_cm: f32) -> vec3f {
  let level = grain_level(GRAIN_CM, pixel_cm);
  let own_dice = roll_dice(place, GRAIN_CM, level);
  let cluster_dice = roll_dice(place, CLUSTER_CM, level - 1.2);
  let largest = max(max(shares.x, shares.y), max(shares.z, shares.w));
  // Sand with all four colours in it has been mixed grain by grain.
  let blended = ramp(0.43, 0.33, largest);
  var dice = own_dice + select(0.0, 0.5 + blended, largest < 0.8) * cluster_dice;
  if (largest < 0.97) {
    // Damp colours mix as lumps, and these are the same lumps that stand out in relief.
    let lump_dice = roll_dice(place + 0.05 * own_dice.xyz, LUMP_CM, grain_level(LUMP_CM, pixel_cm));
    if (mingling > 0.5 && blended < 1.0) {
      dice += 5.0 * (mingling - 0.5) * (1.0 - blended) * roll_dice(place + 0.2 * lump_dice.xyz, CLOD_CM, 0.0);
    }
    dice += mix(0.6 + 1.3 * mingling, 0.12, blended) * lump_dice;
    dice += 0.5 * mingling * (1.0 - blended) * (own_dice + cluster_dice);
  }
  // A colour with a small share still wins some grains, and the odd cluster.
  let minority = sqrt(min(shares, vec4f(0.3)));
  let stray = stray_scores(own_dice, strays + 0.55 * minority) + 0.85 * stray_scores(cluster_dice, dirt + 0.2 * minority);
  let scores = shares + 0.42 * dice * smoothstep(vec4f(0.0), vec4f(0.12), shares) + stray;
  let best = max(max(scores.x, scores.y), max(scores.z, scores.w));
  // Where a pixel covers several grains, the runners-up show too.
  let weights = saturate(1.0 + (scores - best) / min(0.02 + 3.5 * pixel_cm, 0.35));
  let winners = weights / dot(weights, vec4f(1.0));
  let from_bed = bed_share(shares, winners);
  // Grains are translucent, and take on some of their neighbours' colour.
  let evenness = max(0.45 * blended, from_bed * (1.0 - blended));
  let neighbours = mix(shares * shares / dot(shares, shares), vec4f(0.25), evenness);
  let mixedness = max(blended, from_bed);
  let seen = mix(winners, neighbours, mix(0.14, 0.82, mixedness));
  return sand_colour(seen) * mix(vec3f(1.0), BLENDED_TINT, mixedness * scene.show_layers);
}

// Above zero on the few grains that have a clear facet.
fn glint_of(grain: Grain) -> f32 {
  return 1.6 * ramp(0.66, 0.92, grain.tone);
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
  // 1 where it has crumbled, and lets light seep through.
  fluffiness: f32,
}

// Tools are left out of the map of heights, so a rod stands in for the one in hand.
fn sky_past_tool(position: vec3f) -> f32 {
  let offset = position - scene.bulk_start.xyz;
  let span = scene.bulk_span.xyz;
  let away = offset - span * saturate(dot(offset, span) / (dot(span, span) + 1e-4));
  return 1.0 - 0.85 * saturate(scene.bulk_start.w * scene.bulk_start.w / (dot(away, away) + 1e-4));
}

// Light seeps through crumbled sand into its hollows, and takes its dye twice over. Black hollows would make it rock.
// `lit` and `sky` are the shares of the key light and of the sky that reach the point directly.
fn seeped_light(position: vec3f, albedo: vec3f, lit: f32, sky: f32) -> vec3f {
  let hollowness = (1.0 - lit * sky) * (1.0 - 0.5 * sky) * mix(0.35, 1.0, sky);
  return 0.19 * hollowness * key_light(position, 1.0) * albedo * mix(albedo, vec3f(0.7), 0.5);
}

fn paint_sand(sand: Sand, position: vec3f, pixel: vec2f) -> vec3f {
  // A dark grain is one with more dye, so it is deeper in colour rather than greyer.
  let dye = 1.0 - sand.tone;
  let albedo = min(sand.colour * (1.0 - dye * (1.3 - sand.colour)), vec3f(0.97));
  let shade = shade_at(position, pixel);
  let sky = shade.sky * sky_past_tool(position);
  let around = vec4f(colour_around(position, sand.normal), sky);
  let view = normalize(studio.eye - position);
  let facing = dot(sand.grain_normal, studio.towards_key);
  // Grains are translucent and rough, so light wraps a little way round them.
  let wrap = mix(0.1, 0.3, sand.fluffiness);
  let wrapped = saturate((facing + wrap) / (1.0 + wrap)) * ramp(-0.2 - wrap, 0.12, dot(sand.normal, studio.towards_key));
  let key = key_light(position, shade.key) * mix(0.36, 1.0, ramp(0.25, 0.97, around.a));
  // Most of the soft light comes from one side, so the grain shows in the shade too.
  const TOWARDS_FILL = vec3f(-0.2, 0.7, 0.68);
  // On level sand, so do the drifts.
  let broad_normal = mix(sand.normal, vec3f(0.0, 1.0, 0.0), ramp(0.6, 0.9, sand.normal.y));
  let modelling = max(1.07 + 1.35 * dot(sand.grain_normal - 0.9 * broad_normal, TOWARDS_FILL), 0.35);
  let soft = modelling * soft_light(normalize(sand.normal + sand.grain_normal), albedo, around);
  // What comes out of a pore has bounced off more grains, and is deeper in colour.
  let pore_albedo = albedo * sand.exposure / (1.0 - 0.85 * albedo * (1.0 - sand.exposure));
  let halfway = normalize(view + studio.towards_key);
  let glint = sand.glint * pow(saturate(dot(sand.grain_normal, halfway)), 9.0);
  let grazing = 1.0 - saturate(dot(sand.normal, view));
  // The oil on the grains gives a broad, colourless sheen towards the light.
  let oil = 0.07 * pow(saturate(dot(sand.grain_normal, halfway)), 4.0);
  let sheen = (0.035 * grazing * grazing * grazing + oil) * around.a;
  let lustre = sand.gloss * (0.13 * pow(saturate(dot(sand.normal, halfway)), 12.0) + 0.5 * sheen);
  let seeped = sand.fluffiness * seeped_light(position, albedo, wrapped * shade.key, around.a);
  let diffuse = pore_albedo * (key * wrapped + soft + seeped + glow(albedo, around, key * wrapped));
  return develop(diffuse + key * wrapped * (glint + sheen + lustre) + 0.4 * soft * sheen, pixel);
}
