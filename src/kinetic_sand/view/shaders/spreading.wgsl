// The sand running out into one even bed, or gathering from one. Mirrors sim/grid/spreading.cpp.
//#include "kinetic_sand/view/shaders/scene.wgsl"

// Like a sine of so many turns.
fn wave(turns: vec2f) -> vec2f {
  let phase = 2.0 * fract(turns) - 1.0;
  return 4.0 * phase * (1.0 - abs(phase));
}

fn spread_out(position: vec3f) -> vec3f {
  if (scene.flattened == 0.0) {
    return position;
  }
  const TALLEST_CM = 8.3;
  const FLOOR_STRETCH = vec2f(4.4, 9.0);
  const TOP_STRETCH = vec2f(0.9, 1.5);
  const WANDER_CM = 0.8;
  // The flow is slow to start, so that the walls slump before they run.
  let flow = scene.outflow * scene.flattened * mix(0.3, 1.0, saturate(scene.flattened));
  let stretch = 1.0 + flow * (mix(FLOOR_STRETCH, TOP_STRETCH, saturate(position.y / TALLEST_CM)) - 1.0);
  let share = position.xz / TRAY_HALF_CM;
  let place = TRAY_HALF_CM * share * stretch / (1.0 + (stretch - 1.0) * abs(share));
  let wander = wave(place.yx / 17.0 + 0.2) + 0.3 * wave((place.yx + 0.6 * place) / 9.7);
  let moved = place + wander * saturate(4.0 * (1.0 - abs(place) / TRAY_HALF_CM)) * (WANDER_CM * flow);
  // A trace of the old height keeps the upper sand on top.
  let flat = scene.spread_level.x + 0.02 * (position.y - 0.5 * TALLEST_CM);
  return vec3f(moved.x, mix(position.y, flat, scene.flattened), moved.y);
}

fn spread_normal(normal: vec3f) -> vec3f {
  let flattened = saturate(scene.flattened);
  return mix(normal, vec3f(0.0, 1.0, 0.0), flattened * sqrt(flattened));
}
