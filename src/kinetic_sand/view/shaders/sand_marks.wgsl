// What shows in the sand's surface besides its grain: the cracks in stretched sand, and the dinosaur in section.
//#include "kinetic_sand/view/shaders/sand_material.wgsl"

fn plate_centre(cell: vec2f) -> vec2f {
  return cell + vec2f(pixel_noise(cell + 512.0), pixel_noise(cell + 1536.0));
}

struct Crack {
  // 1 in a crack.
  depth: f32,
  // To add to the normal, so that its sides slope.
  tilt: vec3f,
  // 1 on those sides, which are crumbly.
  side: f32,
}

// Stretched sand breaks into plates. Where it is stretched less, the cracks thin and then give out.
// `grain_tone` is that of the grain under this pixel: the pale ones stand proud, and bridge the crack.
fn find_crack(place: vec3f, crazing: f32, grain_tone: f32, pixel_cm: f32) -> Crack {
  const PLATE_CM = 1.0;
  const WIDEST_CM = 0.13;
  let ragged = 0.2 * roll_dice(place, CLUSTER_CM, 0.7).xy + 0.45 * roll_dice(place, 0.4, 2.0).xy;
  let point = (place.xz + 0.3 * place.y + ragged) / PLATE_CM;
  var nearest = vec2f(9.0);
  var second = vec2f(9.0);
  for (var cell = 0; cell < 9; cell++) {
    let offset = plate_centre(floor(point) + vec2f(f32(cell % 3), f32(cell / 3)) - 1.0) - point;
    if (dot(offset, offset) < dot(nearest, nearest)) {
      second = nearest;
      nearest = offset;
    } else if (dot(offset, offset) < dot(second, second)) {
      second = offset;
    }
  }
  let across = normalize(second - nearest);
  let from_crack_cm = PLATE_CM * dot(0.5 * (nearest + second), across);
  let strain = 0.7 + 0.8 * ramp(-0.15, 0.25, roll_dice(place, 1.9, 1.5).w);
  let opening = crazing * strain * ramp(-0.15, 0.2, roll_dice(place, 0.55, 2.0).z);
  let width_cm = WIDEST_CM * opening + 1e-4;
  // It is a furrow with crumbling sides, one in the light and one in shade, and dark only at the very bottom.
  let inside = ramp(width_cm + 0.5 * pixel_cm, 0.0, from_crack_cm + 0.17 * (grain_tone - 1.0));
  let side = ramp(2.1 * width_cm, 0.4 * width_cm, from_crack_cm) * opening;
  // Each plate has heaved its own way.
  let plate = floor(point + nearest + 0.001);
  let heave = 0.75 * crazing * (plate_centre(plate + 7.0) - plate - 7.5);
  let tilt = 1.25 * side * across + heave;
  return Crack(inside * inside * saturate(1.6 * opening), vec3f(tilt.x, 0.0, tilt.y), saturate(side));
}

// Mirrored in dinosaur_model.cpp.
const DINOSAUR_GREEN = vec3f(0.07, 0.42, 0.035);

// The distance from the dinosaur's outline in a cut face, which is negative inside it.
fn from_dinosaur(place: vec3f) -> f32 {
  let offset = place - scene.dinosaur_home;
  let heading = scene.section_heading;
  let off_face = abs(dot(offset.xz, vec2f(-heading.y, heading.x)));
  if (scene.shows_section == 0.0 || off_face > 0.3 || dot(offset, offset) > 3.0) {
    return 1.0;
  }
  let point = vec2f(dot(offset.xz, heading), offset.y);
  var distance_cm = 1.0;
  for (var end = 0; end < 18; end += 2) {
    let along = scene.bones[end + 1] - scene.bones[end];
    let nearest = scene.bones[end] + along * saturate(dot(point - scene.bones[end].xy, along.xy) / dot(along.xy, along.xy));
    distance_cm = min(distance_cm, distance(point, nearest.xy) - nearest.w);
  }
  const EYE_CM = vec3f(0.36, 0.82, 0.065);
  return max(distance_cm, EYE_CM.z - distance(point, EYE_CM.xy));
}
