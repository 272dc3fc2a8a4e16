// The light that each cell gives off, and in alpha the strength of its flame.
//#include "falling_sand/view/shaders/cells.wgsl"
//#include "falling_sand/view/shaders/incandescence.wgsl"

// Plates of crust drift on it, with brighter seams between them.
fn molten(cell: Cell, place: vec2f) -> vec3f {
  let time = view.seconds;
  let churn = vec2f(mottle(place / 13.0 + 0.15 * time), mottle(place / 11.0 + 40.0 - 0.12 * time));
  let pattern = mottle(place / vec2f(8.0, 5.5) + 2.6 * churn);
  let seam = 1.0 - ramp(0.0, 0.3, abs(pattern - 0.5));
  let grain = view.grain * (cell.tone - 0.5);
  let stirred = saturate(cell.speed / 2.0);
  return cell.glow * incandescence(0.3 + 0.27 * seam * seam + 0.16 * churn.x + 0.08 * grain + 0.14 * stirred);
}

fn ember(cell: Cell, place: vec2f) -> vec3f {
  let flicker = mottle(place / 2.0 + vec2f(0.0, 4.0 * view.seconds));
  return incandescence(0.05 + 0.62 * flicker * flicker + 0.2 * cell.tone);
}

fn gamma_rays(place: vec2f) -> vec3f {
  var light = vec3f(0.0);
  for (var number = 0; number < 8 && view.rays[number].y > 0.0; number++) {
    let ray = view.rays[number];
    let width = (ray.y + 1.0) * ramp(-0.02, 0.06, ray.w) * ramp(1.02, 0.8, ray.w);
    let across = abs(place.x - ray.x - 0.5) / width;
    let filaments = 0.55 + 0.9 * mottle(vec2f(place.x / 1.5, place.y / 45.0 - 22.0 * view.seconds));
    let beam = vec3f(0.25, 1.5, 0.75) * ramp(1.3, 0.7, across) + vec3f(2.4) * ramp(0.7, 0.0, across);
    light += beam * filaments * ramp(ray.z + 3.0, ray.z - 2.0, place.y);
  }
  return light;
}

fn flashes(place: vec2f) -> vec3f {
  var light = vec3f(0.0);
  for (var number = 0; number < 8 && view.flashes[number].z > 0.0; number++) {
    let flash = view.flashes[number];
    let fading = ramp(0.25, 0.0, flash.w);
    light += vec3f(5.0, 3.4, 1.8) * fading * fading * ramp(flash.z, 0.0, distance(place, flash.xy));
  }
  return light * view.drama;
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let place = pixel.xy;
  let cell = cell_at(place);
  var light = gamma_rays(place) + flashes(place);
  var flame = 0.0;
  if (cell.finish == FLAME && cell.is_lively) {
    flame = 0.12 + cell.tone;
    light += 0.8 * incandescence(0.7 * flame);
  } else if (cell.finish == FLAME) {
    flame = 0.3;
    light += ember(cell, place);
  } else if (cell.finish == MOLTEN) {
    light += molten(cell, place);
  } else if (cell.glow > 0.0) {
    light += cell.colour * cell.glow;
  } else if (is_solid(cell) && cell.celsius > 350.0) {
    let warmth = (cell.celsius - 350.0) / 2100.0;
    light += incandescence(warmth * (0.9 + 0.2 * cell.tone)) * ramp(0.0, 0.25, warmth);
  }
  return vec4f(light, flame);
}
