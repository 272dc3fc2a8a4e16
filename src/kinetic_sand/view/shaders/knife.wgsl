// The knife's steel, its handle, and the sand that it has picked up. A `place` is on the model in props.cpp.
//#include "kinetic_sand/view/shaders/scene.wgsl"
//#include "kinetic_sand/view/shaders/grain.wgsl"
//#include "kinetic_sand/view/shaders/prop_materials.wgsl"

const STEEL_COLOUR = vec3f(0.66, 0.67, 0.7);

// Upright steel seen from above mirrors only the table, and would be one grey. Its grinding draws the room's lights and
// darks down into that, as bands.
fn room_bands(ray: vec3f) -> f32 {
  let towards = normalize(studio.towards_key.xz);
  let bearing = atan2(towards.x * ray.z - towards.y * ray.x, dot(towards, ray.xz));
  let window = ramp(0.42, 0.0, abs(bearing));
  let card = ramp(0.5, 0.25, abs(abs(bearing) - 2.6));
  let wall = ramp(0.6, 0.1, abs(abs(bearing) - 0.9));
  return 1.0 + 0.95 * window + 0.7 * card - 0.55 * wall;
}

fn steel(scratch: f32, lit: Lit) -> vec3f {
  // The grinding smears what it mirrors up and down.
  let ray = reflect(-lit.view, lit.normal) + vec3f(0.0, 0.14 * (scratch - 0.5), 0.0);
  let bands = room_bands(ray + vec3f(0.025, 0.0, 0.025) * (scratch - 0.5));
  let reflection = mirrored(lit.position, ray) * (0.6 + 0.4 * lit.around.a);
  let seen = reflection * min(bands, 1.15) + 0.5 * max(bands - 1.0, 0.0) * lit.around.a;
  return STEEL_COLOUR * (1.0 + 0.18 * scratch) * (seen + 2.0 * lit.key * pow(lit.halfway, 24.0));
}

// Sand clings to the blade in the colours of the layers that it has been through, smeared along its travel.
fn clinging_sand(place: vec3f) -> vec4f {
  const SPECK_CM = 0.055;
  const SMEAR_CM = vec3f(2.6, 0.55, 1.0);
  const LAYER_CM = 2.05;
  let smears = roll_dice(place / SMEAR_CM, 1.0, 1.0);
  let dice = roll_dice(place, SPECK_CM, 0.0);
  let dustiness = ramp(11.5, 8.5, place.y + 4.0 * smears.x) * ramp(-0.25, 0.15, smears.y) + 0.12;
  let layer = clamp((place.y + 5.0 * dice.z + 5.0 * smears.z) / LAYER_CM - 0.7, 0.0, 3.0);
  let shares = step(abs(vec4f(0.0, 1.0, 2.0, 3.0) - round(layer)), vec4f(0.5));
  let cover = 0.08 * dustiness + ramp(0.0, 0.07, dice.x - 0.46 + 0.27 * dustiness);
  return vec4f(sand_colour(shares) * (0.9 + 0.4 * dice.y), saturate(cover));
}

fn knife_blade(place: vec3f, scratch: f32, lit: Lit) -> vec3f {
  // The edge is honed bright.
  let honed = 0.3 * ramp(-0.24, -0.16, place.x);
  let sand = clinging_sand(place);
  return mix(steel(scratch, lit) + STEEL_COLOUR * lit.key * honed, matte(sand.rgb, lit), sand.a);
}

// `across_cm` is from the handle's middle line. Its metal is three brass rivets, and the tang between its halves.
fn knife_handle(place: vec3f, across_cm: f32, broad: vec4f, fine: vec4f, lit: Lit) -> vec3f {
  const FIRST_RIVET_CM = 15.2;
  const RIVET_SPACING_CM = 3.2;
  const RIVET_RADIUS_CM = 0.2;
  const TANG_HALF_CM = 0.06;
  const JOINT_CM = 0.035;
  let along = place.y - FIRST_RIVET_CM;
  let from_rivet = vec2f(along - RIVET_SPACING_CM * clamp(round(along / RIVET_SPACING_CM), 0.0, 2.0), across_cm);
  let from_metal = min(length(from_rivet) - RIVET_RADIUS_CM, abs(place.z) - TANG_HALF_CM);
  let edge = 0.8 * pixel_width(lit.position);
  let grime = 1.0 - 0.6 * ramp(JOINT_CM + edge, 0.0, from_metal);
  let oiled = 0.05 * mirrored(lit.position, reflect(-lit.view, lit.normal)) + 0.22 * lit.key * pow(lit.halfway, 50.0);
  let wood = grime * (timber(WALNUT_COLOUR, broad, fine, lit) + (1.3 - fine.g) * oiled);
  let metal = steel(fine.g, lit) * select(vec3f(0.6), vec3f(0.62, 0.45, 0.2), abs(place.z) > 2.0 * TANG_HALF_CM);
  return mix(wood, metal, ramp(edge, -edge, from_metal));
}
