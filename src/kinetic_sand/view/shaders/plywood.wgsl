// The tray's wall is bent birch plywood. Its faces are veneer, and its rim shows the plies.
//#include "kinetic_sand/view/shaders/scene.wgsl"
//#include "kinetic_sand/view/shaders/grain.wgsl"

// Mirror units.h and props.cpp.
const TRAY_CORNER_CM = 2.0;
const RIM_HEIGHT_CM = 4.0;
const WALL_OVERLAP_CM = 0.14;

const JOINT_AT_CM = -1.5;
const PLY_CM = 0.164;

struct Plywood {
  // Scales the colour.
  stain: vec3f,
  // 1 where the veneer shows, and 0 on the rim.
  veneer: f32,
  // To add to the normal.
  tilt: vec3f,
}

// From the wall's inner face, outwards.
fn depth_in_wall(place: vec3f) -> f32 {
  let beyond = abs(place.xz) - (TRAY_HALF_CM - WALL_OVERLAP_CM - TRAY_CORNER_CM);
  return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - TRAY_CORNER_CM;
}

// Every other ply is cut across its grain, and has drunk more oil. Each varies along its length, and the glue between
// them is darker still.
fn ply_stain(place: vec3f, depth_cm: f32, pixel_cm: f32) -> vec3f {
  const STAIN = vec3f(0.42, 0.62, 0.9);
  let plies = depth_cm / PLY_CM + 0.3 * roll_dice(place, 2.9, 1.5).x;
  let blur = min(0.8 * pixel_cm / PLY_CM, 0.5);
  let is_end_grain = ramp(0.5 + blur, 0.5 - blur, abs(2.0 * fract(0.5 * plies - 0.25) - 1.0));
  let glue = ramp(0.06 + blur, 0.0, abs(fract(plies + 0.5) - 0.5)) * 0.1 / (0.1 + blur);
  let own = roll_dice(vec3f(place.x, 3.7 * floor(plies), place.z), 2.3, 1.0);
  let pores = roll_dice(place, 0.05, grain_level(0.05, pixel_cm)).y;
  let darkness = is_end_grain * (0.62 + 1.0 * own.x + 0.7 * pores) + 0.2 * own.y + 0.15 * pores + 0.5 * glue - 0.12;
  return exp(-darkness * STAIN);
}

// The wall's ends are lapped and glued at a slant, on the right side, and one end is the darker.
fn joint_stain(place: vec3f, depth_cm: f32, pixel_cm: f32) -> vec3f {
  let past_joint_cm = select(1.0, place.z - JOINT_AT_CM + 2.0 * depth_cm, place.x > 0.0);
  let glue = 0.55 * ramp(0.02 + pixel_cm, 0.0, abs(past_joint_cm));
  let darker_end = step(past_joint_cm, 0.0) * ramp(-14.0, 0.0, past_joint_cm);
  return 1.0 - glue - vec3f(0.05, 0.08, 0.11) * darker_end;
}

fn plywood_at(place: vec3f, pixel_cm: f32) -> Plywood {
  const SANDED_CM = 0.07;
  let depth_cm = depth_in_wall(place);
  // The edges were eased by hand, and have been knocked since.
  let wear = roll_dice(place, 0.9, 1.0);
  let knock = find_grain(place, 0.55, pixel_cm);
  let is_knocked = ramp(0.62, 0.85, knock.tone + 0.25 * ramp(3.3, 4.0, place.y) - 0.12) * ramp(0.1, 0.02, dot(knock.offset, knock.offset));
  let from_rim_cm = RIM_HEIGHT_CM - place.y + 0.08 * wear.x;
  let veneer = ramp(SANDED_CM, SANDED_CM + pixel_cm, from_rim_cm);
  var stain = vec3f(1.0);
  if (veneer < 1.0) {
    stain = mix(ply_stain(place, depth_cm, pixel_cm), stain, veneer);
  }
  // Handling has greyed it in patches.
  let grime = ramp(-0.1, 0.4, roll_dice(place, 3.1, 1.5).z + 0.3 * wear.y) * ramp(1.5, 0.0, from_rim_cm);
  stain *= 1.0 - (0.2 * grime + 0.16 * is_knocked) * vec3f(1.0, 1.05, 1.0);
  return Plywood(stain * joint_stain(place, depth_cm, pixel_cm), veneer, 0.14 * wear.yzw - 1.6 * is_knocked * knock.offset);
}
