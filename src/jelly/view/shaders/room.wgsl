// The room above the table, by direction: a bright backdrop, a window, two lamps, and darkness behind the camera.
// Clear things are drawn by what they mirror and bend, so the room needs its darks as much as its lights.
//#include "jelly/view/shaders/scene.wgsl"

// 1 within a rounded rectangle about `towards`, whose half size is in tangents.
fn panel(direction: vec3f, towards: vec3f, half_size: vec2f, blur: f32) -> f32 {
  let facing = dot(direction, towards);
  let across = normalize(cross(UP, towards));
  let seen = vec2f(dot(direction, across), dot(direction, cross(towards, across))) / max(facing, 1e-3);
  let rounding = 0.5 * min(half_size.x, half_size.y);
  let beyond = length(max(abs(seen) - half_size + rounding, vec2f(0.0))) - rounding;
  return square(ramp(blur, -blur, beyond)) * step(0.0, facing) * (1.0 + 0.4 * seen.y / half_size.y * step(beyond, blur));
}

// A paned window low behind the table, which the top of the jelly and the well of the plate mirror.
fn back_window(direction: vec3f, blur: f32) -> vec3f {
  const TOWARDS = vec3f(-0.53, 0.36, -0.768);
  let bars = panel(direction, TOWARDS, vec2f(0.007, 0.3), 0.5 * blur) + panel(direction, TOWARDS, vec2f(0.3, 0.007), 0.5 * blur);
  let glass = panel(direction, TOWARDS, vec2f(0.075, 0.06), blur) * (1.0 - saturate(bars));
  return glass * square(ramp(0.26, 0.44, direction.y)) * vec3f(7.0, 7.1, 7.4);
}

fn lamps(direction: vec3f, blur: f32) -> vec3f {
  let key = panel(direction, TOWARDS_KEY, vec2f(0.46, 0.16), blur) * (1.0 - 0.9 * panel(direction, TOWARDS_KEY, vec2f(0.035, 0.3), blur));
  let rim = panel(direction, vec3f(0.62, 0.42, -0.663), vec2f(0.07, 0.2), blur);
  let overhead = panel(direction, vec3f(-0.1, 0.93, -0.354), vec2f(0.42, 0.035), blur);
  let fill = panel(direction, vec3f(0.1, 0.56, 0.822), vec2f(0.16, 0.045), blur);
  let light = key * vec3f(84.0, 83.0, 80.0) + rim * vec3f(50.0, 51.0, 54.0) + vec3f(overhead * 36.0 + fill * 34.0);
  return (light + back_window(direction, blur)) * mix(1.0, 0.3, scene.glow);
}

// Seen from above, an upright edge mirrors only the table. These stand low enough to put a glint on one.
fn strip_lights(direction: vec3f) -> vec3f {
  let left = panel(direction, vec3f(-0.69, -0.2, 0.696), vec2f(0.035, 0.2), 0.03);
  let right = panel(direction, vec3f(0.93, -0.16, 0.33), vec2f(0.035, 0.17), 0.03);
  return vec3f(30.0 * left + 14.0 * right);
}

fn walls(direction: vec3f) -> vec3f {
  const TOWARDS_BACKDROP = vec3f(-0.62, 0.0, -0.785);
  let behind = ramp(-0.1, 0.45, dot(direction, TOWARDS_BACKDROP));
  let low = ramp(0.3, 0.06, direction.y);
  let near_window = ramp(0.3, 1.0, dot(direction, TOWARDS_KEY));
  return daylight() * mix(vec3f(0.025 + 0.1 * low + 0.4 * near_window), scene.backdrop, behind * low);
}

fn room(direction: vec3f, blur: f32) -> vec3f {
  return walls(direction) + lamps(direction, blur);
}
