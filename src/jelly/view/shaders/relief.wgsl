// What a poke, a pull or a tear does to the surface, more finely than the lattice can. Each is a slope in rest space, and in w a height.
//#include "jelly/view/shaders/noise.wgsl"
//#include "jelly/view/shaders/piece.wgsl"

fn ripple_at(index: i32, rest: vec3f) -> vec4f {
  const SPEED = 2.1;
  const WAVE_NUMBER = 19.0;
  const LIFE = 0.9;
  let age = pieces.all[index].ripple_age;
  if (age >= LIFE) {
    return vec4f(0.0);
  }
  let offset = rest - pieces.all[index].ripple_origin;
  let radius = length(offset) + 1e-4;
  let behind_front = 0.22 + SPEED * age - radius;
  let envelope = ramp(0.0, 0.12, behind_front) * ramp(0.8, 0.1, behind_front) * ramp(0.0, 0.2, radius);
  let fade = ramp(0.0, 0.05, age) * square(1.0 - age / LIFE);
  let height = 0.015 * pieces.all[index].ripple_height * envelope * fade;
  let phase = WAVE_NUMBER * behind_front;
  return vec4f(-offset / radius * WAVE_NUMBER * cos(phase), sin(phase)) * height;
}

// Folds that run towards a point. `offset` is from there, and about 1 where they are deepest.
fn folds_about(offset: vec3f) -> vec4f {
  if (!IS_FINAL) {
    return vec4f(0.0);
  }
  let way = normalize(offset + 1e-5);
  let broad = noise(5.0 * way + 1.5 * offset);
  let slope = broad.xyz + 0.35 * noise(11.0 * way + 4.0 * offset).xyz;
  return vec4f(0.2 * (slope - way * dot(slope, way)), broad.w);
}

// The lattice gives a poke its broad hollow. This is the round print of the fingertip in it.
fn dimple_at(index: i32, rest: vec3f) -> vec4f {
  if (index != scene.poked_piece) {
    return vec4f(0.0);
  }
  let offset = (rest - scene.fingertip) / scene.fingertip_radius;
  let spread = dot(offset, offset);
  // With a crisper lip it would look like a ball inside the jelly.
  let depth = 0.55 * scene.poke_depth * exp(-0.85 * spread * sqrt(spread));
  let puckers = folds_about(offset).xyz * (0.3 * scene.poke_depth * ramp(0.4, 1.2, spread) * ramp(4.5, 1.2, spread));
  return vec4f(offset * (2.55 * sqrt(spread) * depth) + puckers, -depth * scene.fingertip_radius);
}

// Creases run down a taut neck from the grip.
fn creases_at(index: i32, rest: vec3f) -> vec4f {
  if (scene.tautness == 0.0 || (index != scene.pulled_piece && partner_of(index) != scene.pulled_piece)) {
    return vec4f(0.0);
  }
  let from_grip = (rest - scene.grip) / scene.neck_length;
  let along = length(from_grip);
  let share = scene.tautness * ramp(0.15, 0.5, along) * ramp(1.75, 0.7, along);
  return folds_about(from_grip) * vec4f(vec3f(share), 0.028 * scene.neck_length * share);
}

// The little wet peaks that are left on a torn face where threads of it have pulled out.
fn peaks_at(rest: vec3f, torn: f32) -> vec4f {
  const PEAKS_PER_UNIT = 6.0;
  const RADIUS = 0.38;
  if (torn <= 0.5) {
    return vec4f(0.0);
  }
  let dice = dice_in_cell(rest * PEAKS_PER_UNIT);
  let offset = (fract(rest * PEAKS_PER_UNIT) - 0.5 - (0.5 - RADIUS) * dice.xyz) / RADIUS;
  let from_tip = sqrt(dot(offset, offset) + 0.02);
  let flank = saturate(1.0 - from_tip);
  let height = (0.04 + 0.012 * dice.w) * ramp(0.5, 0.9, torn);
  return height * flank * vec4f(offset * (-2.0 * PEAKS_PER_UNIT / (RADIUS * from_tip)), flank);
}

fn relief_at(index: i32, rest: vec3f) -> vec4f {
  return ripple_at(index, rest) + dimple_at(index, rest) + creases_at(index, rest);
}
