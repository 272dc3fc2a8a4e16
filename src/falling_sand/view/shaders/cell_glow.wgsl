// The light that each cell gives off, and in alpha the strength of its flame.
//#include "falling_sand/view/shaders/cells.wgsl"
//#include "falling_sand/view/shaders/incandescence.wgsl"

// Plates of crust drift on it, with brighter seams between them. A stream is ropes of fresh lava.
fn molten(cell: Cell, place: vec2f) -> vec3f {
  let time = view.seconds;
  let grain = 0.06 * view.grain * (cell.tone - 0.5);
  if (cell.speed > 0.0) {
    let ropes = mottle(vec2f(place.x / 3.5, place.y * view.down / 16.0 - 5.0 * time));
    let skin = ramp(0.62, 0.8, mottle(vec2f(place.x / 2.2, place.y * view.down / 5.0 - 16.0 * time)));
    return cell.glow * incandescence((0.1 + 0.2 * cell.glow + 0.45 * ropes + grain) * (1.0 - 0.45 * skin));
  }
  let churn = vec2f(mottle(place / 13.0 + 0.15 * time), mottle(place / 11.0 + 40.0 - 0.12 * time));
  let pattern = 0.8 * mottle(place / vec2f(8.0, 5.5) + 2.6 * churn) + 0.2 * mottle(place / 2.5 + 4.0 * churn);
  let seam = 1.0 - ramp(0.0, 0.22, abs(pattern - 0.5));
  let crust = 0.1 + 0.3 * churn.x;
  return cell.glow * incandescence(crust + (0.25 + 0.3 * churn.y) * seam * seam + grain);
}

fn gamma_rays(place: vec2f) -> vec3f {
  var light = vec3f(0.0);
  for (var number = 0; number < 8 && view.rays[number].y > 0.0; number++) {
    let ray = view.rays[number];
    let width = (ray.y + 1.0) * ramp(-0.02, 0.06, ray.w) * ramp(1.02, 0.8, ray.w);
    let across = abs(place.x - ray.x - 0.5) / width;
    let filaments = 0.55 + 0.9 * mottle(vec2f(place.x / 1.5, place.y / 45.0 - 22.0 * view.seconds));
    let beam = vec3f(0.05, 1.1, 0.35) * ramp(1.35, 0.6, across) +
               vec3f(1.5, 1.2, 1.3) * ramp(0.75, 0.0, across);
    light += beam * filaments * ramp(ray.z + 3.0, ray.z - 2.0, place.y);
  }
  return light;
}

// A ball of flame that swells, cools and breaks up, and the flash that it starts with.
fn fireballs(place: vec2f) -> vec4f {
  var sum = vec4f(0.0);
  for (var number = 0; number < 8 && view.flashes[number].z > 0.0; number++) {
    let flash = view.flashes[number];
    let radius = flash.z * (1.25 - 0.75 * exp(-11.0 * flash.w));
    let offset = (place - flash.xy + vec2f(0.0, 0.9 * flash.z * flash.w * view.down)) / radius;
    if (length(offset) > 1.4) {
      continue;
    }
    let billows = 0.65 * mottle(3.0 * offset + flash.xy) +
                  0.35 * mottle(7.5 * offset + flash.yx + 2.0 * flash.w);
    let flame = max(1.25 * ramp(1.25, 0.0, length(offset) + 0.8 * (billows - 0.5)) -
                    1.5 * flash.w * (0.5 + billows), 0.0);
    let dazzle = view.drama * ramp(0.1, 0.0, flash.w) * ramp(1.4, 0.0, length(offset));
    sum += vec4f(vec3f(1.8, 1.1, 0.5) * dazzle, flame);
  }
  return sum;
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let place = pixel.xy;
  let cell = cell_at(place);
  let fireball = fireballs(place);
  var light = gamma_rays(place) + fireball.rgb;
  var flame = fireball.a * f32(is_open(cell));
  if (cell.finish == FLAME && cell.is_lively) {
    flame = max(flame, 0.15 + cell.tone);
  } else if (cell.finish == FLAME) {
    flame = max(flame, 0.7);
  } else if (cell.finish == MOLTEN) {
    light += molten(cell, place);
  } else if (cell.glow > 0.0) {
    light += cell.colour * cell.glow;
  } else if (is_solid(cell) && cell.celsius > 350.0) {
    let warmth = (cell.celsius - 350.0) / 2100.0;
    light += incandescence(warmth * (0.9 + 0.2 * cell.tone)) * ramp(0.0, 0.25, warmth);
  }
  return vec4f(light + flame_light(flame), flame);
}
