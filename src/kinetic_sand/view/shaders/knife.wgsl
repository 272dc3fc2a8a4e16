// The knife's steel, its handle, and the sand that it has picked up. A `place` is on the model in props.cpp.
//#include "kinetic_sand/view/shaders/scene.wgsl"
//#include "kinetic_sand/view/shaders/grain.wgsl"
//#include "kinetic_sand/view/shaders/prop_materials.wgsl"

const STEEL_COLOUR = vec3f(0.7, 0.72, 0.75);

// Upright steel seen from above mirrors only the table, and would be one grey. Its grinding draws the room's lights and
// darks down into that, as bands.
fn room_bands(ray: vec3f, flatness: f32) -> f32 {
  let bearing = atan2(ray.z, ray.x);
  // On a tight curve, the narrow bands would be thinner than a pixel.
  let narrow = sin(11.0 * bearing + 1.0) + 0.4 * sin(19.0 * bearing);
  let lights = mix(0.3 + 1.4 * sin(3.0 * bearing + 0.9), narrow, flatness) + 0.5 * sin(4.0 * bearing);
  return 0.38 + 0.42 * ramp(-1.4, 0.0, lights) + 0.65 * ramp(0.0, 1.4, lights);
}

// `scratch` is from -0.5 to 0.5.
fn steel(scratch: f32, flatness: f32, lit: Lit) -> vec3f {
  // The grinding smears what it mirrors up and down.
  let ray = reflect(-lit.view, lit.normal) + vec3f(0.0, 0.2 * scratch, 0.0);
  let bands = room_bands(ray + vec3f(0.014, 0.0, 0.014) * scratch, flatness);
  // Low down, it mirrors mostly the sand around it.
  let sand = mix(mirrored(lit.position, ray), 1.2 * lit.around.rgb * lit.around.a, 0.5);
  let seen = mix(sand, vec3f(1.05 * bands * lit.around.a), 0.2 + 0.55 * ramp(8.5, 14.0, lit.position.y));
  return STEEL_COLOUR * (1.0 + 0.12 * scratch) * (seen * (0.55 + 0.45 * bands) + 2.0 * lit.key * pow(lit.halfway, 24.0));
}

// Sand clings to the blade in the colours of the layers that it has been through, smeared along its travel. Its oil
// leaves a haze, wiped into streaks.
fn clinging_sand(place: vec3f) -> vec4f {
  const SPECK_CM = 0.04;
  const CRUMB_CM = 0.13;
  const LAYER_CM = 2.05;
  let slanted = vec3f(place.x, place.y + 0.3 * place.x, 0.0);
  let smears = roll_dice(slanted * vec3f(0.4, 1.0, 1.0), 1.1, 1.0);
  let wipes = roll_dice(slanted * vec3f(0.04, 1.0, 1.0), 0.14, 1.0).x;
  let dice = roll_dice(place, SPECK_CM, 0.0);
  let crumb = roll_dice(place + 0.1 * dice.xyz, CRUMB_CM, 0.0).x;
  let dustiness = ramp(11.5, 8.5, slanted.y + 4.0 * smears.x) * ramp(-0.2, 0.25, smears.y + 0.4 * wipes) + 0.1;
  let layer = clamp((slanted.y + 2.0 * dice.z + 2.0 * smears.z) / LAYER_CM - 0.7, 0.0, 3.0);
  let shares = step(abs(vec4f(0.0, 1.0, 2.0, 3.0) - round(layer)), vec4f(0.5));
  let grains = ramp(0.0, 0.07, 0.6 * dice.x + 0.6 * crumb - 0.4 + 0.24 * dustiness);
  let colour = mix(vec3f(0.62), sand_colour(shares) * (0.9 + 0.8 * dice.y), 0.35 + 0.65 * grains);
  return vec4f(colour, saturate(0.2 * dustiness * (1.0 + 2.0 * wipes) + grains));
}

fn knife_blade(place: vec3f, lit: Lit) -> vec3f {
  const SCRATCH_CM = 0.045;
  let across_grinding = place * vec3f(0.02, 1.0, 0.0);
  let scratch = roll_dice(across_grinding, SCRATCH_CM, grain_level(SCRATCH_CM, pixel_width(lit.position))).x;
  // The spine is too narrow to show what it mirrors.
  let is_spine = ramp(0.95, 0.85, abs(dot(lit.normal, scene.mounts[TOOL_MOUNT][2].xyz)));
  // The edge is honed bright.
  let honed = 0.25 * ramp(-0.3, -0.1, place.x);
  let ground = steel(scratch, 1.0, lit) + STEEL_COLOUR * (lit.key + 0.6 * lit.around.a) * honed;
  let bare = mix(ground, 0.5 * STEEL_COLOUR, is_spine);
  let sand = clinging_sand(place);
  return mix(bare, matte(sand.rgb, lit), sand.a);
}

// `across_cm` is from the handle's middle line. Its metal is a bolster, three rivets, and the tang between its halves.
fn knife_handle(place: vec3f, across_cm: f32, broad: vec4f, fine: vec4f, lit: Lit) -> vec3f {
  const BOLSTER_TO_CM = 15.0;
  const FIRST_RIVET_CM = 16.4;
  const RIVET_SPACING_CM = 3.0;
  const RIVET_RADIUS_CM = 0.2;
  const TANG_HALF_CM = 0.06;
  const JOINT_CM = 0.035;
  let along = place.y - FIRST_RIVET_CM;
  let from_rivet = vec2f(along - RIVET_SPACING_CM * clamp(round(along / RIVET_SPACING_CM), 0.0, 2.0), across_cm);
  let from_metal = min(min(length(from_rivet) - RIVET_RADIUS_CM, abs(place.z) - TANG_HALF_CM), place.y - BOLSTER_TO_CM);
  let edge = 0.8 * pixel_width(lit.position);
  let grime = 1.0 - 0.6 * ramp(JOINT_CM + edge, 0.0, from_metal);
  // The oiled wood mirrors the room too.
  let polished = steel(0.3 * fine.g, 0.0, lit);
  let oiled = 0.07 * polished * polished;
  let wood = grime * (timber(WALNUT_COLOUR, broad, fine, lit) + (1.3 - fine.g) * oiled);
  // Use has dulled the metal in patches.
  let dulled = ramp(-0.1, 0.3, roll_dice(place, 0.5, 0.5).x + 0.4 * roll_dice(place, 0.07, 0.5).y);
  let metal = mix(polished, matte(vec3f(0.36, 0.33, 0.31), lit), 0.3 + 0.2 * dulled);
  return mix(wood, metal, ramp(edge, -edge, from_metal));
}
