// The room above the table, by direction: a bright backdrop, a window, two lamps, and darkness behind the camera.
// Clear things are drawn by what they mirror and bend, so the room needs its darks as much as its lights.
//#include "jelly/view/shaders/scene.wgsl"

// In tangents, across and up.
fn seen_about(direction: vec3f, towards: vec3f) -> vec2f {
  let across = normalize(cross(UP, towards));
  return vec2f(dot(direction, across), dot(direction, cross(towards, across))) / max(dot(direction, towards), 1e-3);
}

// 1 within a rounded rectangle about `towards`, whose half size is in tangents.
fn panel(direction: vec3f, towards: vec3f, half_size: vec2f, blur: f32) -> f32 {
  if (dot(direction, towards) < inverseSqrt(1.0 + square(length(half_size) + blur))) {
    return 0.0;
  }
  let seen = seen_about(direction, towards);
  let rounding = 0.5 * min(half_size.x, half_size.y);
  let beyond = length(max(abs(seen) - half_size + rounding, vec2f(0.0))) - rounding;
  return square(ramp(blur, -blur, beyond)) * max(1.0 + 0.4 * seen.y / half_size.y, 0.0);
}

// A window behind the table, which the top of the jelly mirrors. Its sky fades away towards the middle of the top.
fn back_light(direction: vec3f, blur: f32) -> vec3f {
  const TOWARDS = vec3f(-0.57, 0.425, -0.703);
  let glass = panel(direction, TOWARDS, vec2f(0.125, 0.075), 0.5 * blur);
  if (glass == 0.0) {
    return vec3f(0.0);
  }
  let seen = seen_about(direction, TOWARDS);
  let bar = ramp(0.003, 0.012, abs(seen.x + 0.04));
  return glass * bar * exp(-14.0 * seen.x + 34.0 * seen.y) * vec3f(1.6, 1.7, 1.8) * mix(1.0, 0.14, scene.glow);
}

// A second window, low and to the left, which the plate's glaze mirrors beside the jelly.
fn far_window(direction: vec3f, blur: f32) -> vec3f {
  const TOWARDS = vec3f(-0.45, 0.66, -0.602);
  let glass = panel(direction, TOWARDS, vec2f(0.5, 0.16), blur);
  if (glass == 0.0) {
    return vec3f(0.0);
  }
  let seen = seen_about(direction, TOWARDS);
  let bars = 1.0 - 0.9 * ramp(0.014 + blur, 0.014 - blur, abs(abs(seen.x) - 0.17));
  return glass * bars * daylight() * exp(-3.0 * seen.y) * vec3f(1.15, 1.18, 1.2);
}

// The key light is a window with six panes, and the sky in it is brightest at the top and to one side.
fn key_window(direction: vec3f, blur: f32) -> vec3f {
  let glass = panel(direction, TOWARDS_KEY, vec2f(0.46, 0.19), blur);
  if (glass == 0.0) {
    return vec3f(0.0);
  }
  let seen = seen_about(direction, TOWARDS_KEY);
  let from_bars = vec2f(abs(abs(seen.x) - 0.155), abs(seen.y + 0.02));
  let bars = 1.0 - 0.9 * ramp(0.05, 0.025, blur) * ramp(0.02 + blur, 0.0, min(from_bars.x, from_bars.y));
  return glass * bars * exp(6.0 * seen.y + 2.4 * seen.x) * vec3f(29.0, 29.0, 30.0);
}

fn lamps(direction: vec3f, blur: f32) -> vec3f {
  let rim = panel(direction, vec3f(0.62, 0.42, -0.663), vec2f(0.07, 0.2), blur);
  let overhead = panel(direction, vec3f(-0.1, 0.93, -0.354), vec2f(0.42, 0.09), blur + 0.05);
  let fill = panel(direction, vec3f(0.1, 0.56, 0.822), vec2f(0.16, 0.09), blur + 0.04);
  let light = key_window(direction, blur) + rim * vec3f(50.0, 51.0, 54.0) + vec3f(overhead * 20.0 + fill * 24.0);
  return light * mix(1.0, 0.45, scene.glow);
}

// Seen from above, an upright edge mirrors only the table. These stand low enough to put a glint on one.
fn strip_lights(direction: vec3f) -> vec3f {
  let left = panel(direction, vec3f(-0.86, -0.2, 0.47), vec2f(0.13, 0.16), 0.14);
  let right = panel(direction, vec3f(0.93, -0.16, 0.33), vec2f(0.2, 0.12), 0.2);
  return vec3f(15.0 * left + 7.0 * right);
}

// A hollow or a neck that faces the camera mirrors only the dark side of the room. Two lamps put glints on it, and a
// broad white card a faint wet sheen.
fn front_lights(direction: vec3f) -> vec3f {
  let left = panel(direction, vec3f(-0.42, 0.3, 0.856), vec2f(0.11, 0.035), 0.05);
  let right = panel(direction, vec3f(0.78, 0.42, 0.464), vec2f(0.04, 0.16), 0.05);
  let card = panel(direction, vec3f(-0.1, 0.62, 0.778), vec2f(0.6, 0.3), 0.2) * exp(-1.8 * direction.x + 2.0 * (direction.y - 0.62));
  let low = panel(direction, vec3f(-0.5, -0.05, 0.865), vec2f(0.3, 0.035), 0.04);
  return vec3f(30.0 * low + 26.0 * left + 40.0 * right + 1.2 * card);
}

fn walls(direction: vec3f) -> vec3f {
  const TOWARDS_BACKDROP = vec3f(-0.62, 0.0, -0.785);
  let behind = ramp(-0.1, 0.45, dot(direction, TOWARDS_BACKDROP));
  let low = ramp(0.44, 0.08, direction.y);
  let near_window = ramp(0.3, 1.0, dot(direction, TOWARDS_KEY));
  // The window's panes fall on the backdrop. Without them, a face seen from the side would be one flat colour.
  let panes = 0.94 + 0.16 * clamp(1.8 * sin(dot(direction, vec3f(13.0, 9.0, -10.0))), -1.0, 1.0);
  // The dark side has its paler patches too, or whatever showed it would be a flat blot.
  let furniture = square(saturate(0.3 + sin(dot(direction, vec3f(7.0, 2.0, -6.0))) * sin(dot(direction, vec3f(3.0, 7.0, 4.0)))));
  return daylight() * mix(vec3f(0.03 + 0.1 * low + 0.4 * near_window + 0.15 * furniture), panes * scene.backdrop, behind * low);
}

fn room(direction: vec3f, blur: f32) -> vec3f {
  return walls(direction) + lamps(direction, blur);
}
