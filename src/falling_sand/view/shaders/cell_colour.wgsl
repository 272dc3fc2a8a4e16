// Each cell's lit colour. Alpha says which cells run together in the blobby style: 0 for the air.
//#include "falling_sand/view/shaders/backdrop.wgsl"
//#include "falling_sand/view/shaders/finishes.wgsl"
//#include "falling_sand/view/shaders/incandescence.wgsl"

@group(0) @binding(3) var smooth_sampler: sampler;
@group(0) @binding(4) var shade: texture_2d<f32>;
@group(0) @binding(5) var cover: texture_2d<f32>;
@group(0) @binding(6) var glow: texture_2d<f32>;

const SUNLIGHT = vec3f(0.88, 0.72, 0.52);
const SKYLIGHT = vec3f(0.23, 0.25, 0.33);
const TOWARDS_SUN = vec2f(-0.55, -0.83);
const FOAM = vec3f(0.78, 0.88, 0.95);

// Each level is blurred twice as widely as the last.
fn cover_at(place: vec2f, level: f32) -> vec4f {
  return textureSampleLevel(cover, smooth_sampler, place / vec2f(textureDimensions(cover)), level);
}

fn glow_at(place: vec2f, level: f32) -> vec4f {
  return textureSampleLevel(glow, smooth_sampler, place / vec2f(textureDimensions(glow)), level);
}

// Bright threads where ripples focus the light.
fn caustics(place: vec2f) -> f32 {
  let drift = vec2f(0.35, 0.2) * view.seconds;
  let ripples = mottle(place / vec2f(9.0, 5.0) + drift) - mottle(place / vec2f(7.0, 4.5) + 31.0 - drift);
  return ramp(0.16, 0.0, abs(ripples));
}

fn light_solid(cell: Cell, place: vec2f, depth: f32, firelight: vec3f) -> vec3f {
  let around = cover_at(place, 2.0);
  // A face that is turned to the sun has less in front of it than behind it.
  let facing = cover_at(place - 2.5 * TOWARDS_SUN, 1.5).r - cover_at(place + 2.5 * TOWARDS_SUN, 1.5).r;
  let is_on_top = !is_solid(cell_at(place - vec2f(0.0, 1.0)));
  let daylight = 0.8 * exp(-depth) + 0.2 * exp(-0.22 * depth);
  var light = SUNLIGHT * daylight * (1.0 + 0.55 * facing + 0.25 * f32(is_on_top)) + SKYLIGHT * (0.75 + 0.25 * daylight);
  // What lies under water takes its colour, and its moving light.
  let submerged = saturate(2.2 * cover_at(place - vec2f(0.0, 2.0), 2.0).g) * ramp(0.05, 0.3, around.g);
  if (submerged > 0.0) {
    light *= mix(vec3f(1.0), vec3f(0.5, 0.9, 1.05) * (1.0 + 0.6 * caustics(place)), submerged);
  }
  return solid_colour(cell, place) * (light + firelight);
}

fn clear_liquid(colour: vec3f, place: vec2f, depth: f32) -> vec3f {
  let time = view.seconds;
  let sway = 2.0 * vec2f(mottle(place / vec2f(14.0, 3.0) + vec2f(0.0, time)) - 0.5, 0.0);
  let behind = backdrop(place + sway) * sqrt(colour) * 0.5 * exp(-0.8 * depth);
  let shallows = colour * vec3f(1.3, 1.45, 0.85);
  let deeps = colour * vec3f(0.12, 0.13, 0.2);
  let slant = place.x - 0.42 * place.y;
  let shafts = undulate(slant / 9.0 + 0.3 * time, 60.0) * undulate(slant / 4.0 - 0.45 * time, 61.0);
  let sunlit = exp(-1.7 * depth) * (0.78 + 0.2 * caustics(place) * exp(-2.5 * depth)) + 0.42 * shafts * exp(-depth) * ramp(0.0, 0.2, depth);
  return behind + mix(deeps, shallows, sunlit);
}

fn light_liquid(cell: Cell, place: vec2f, depth: f32, firelight: vec3f) -> vec3f {
  let is_surface = is_open(cell_at(place - vec2f(0.0, view.down)));
  let glint = mottle(vec2f(place.x / 3.0 + view.seconds, 1.7 * view.seconds));
  let grain = view.grain * (2.0 * cell.tone - 1.0);
  if (cell.finish == MURKY_LIQUID) {
    let film = 0.5 + 0.5 * cos(9.0 * mottle(place / vec2f(22.0, 5.0)) + vec3f(0.0, 2.1, 4.2));
    let body = cell.colour * (0.3 + 1.5 * exp(-1.5 * depth) + 0.05 * grain) + 0.018 * film * exp(-0.5 * depth);
    return body * (1.0 + firelight) + f32(is_surface) * (0.04 + 0.22 * glint * glint) * (SUNLIGHT + 0.4 * film);
  }
  // Where it is mixed with air, it is white.
  let around = cover_at(place, 1.6);
  let airy = saturate(1.0 - around.r - around.g);
  let is_stirred = cell.speed > 0.0 || cell.is_lively;
  let froth = f32(is_stirred) * ramp(0.05, 0.75, airy) * (0.55 + 0.35 * grain);
  let sheen = f32(is_surface) * (0.25 + 0.45 * glint);
  let body = clear_liquid(cell.colour, place, depth) * (1.0 + grain * (cell.jitter + 0.04 * cell.speed));
  let white = mix(FOAM, cell.colour, 0.2) * (0.35 + 0.65 * exp(-0.6 * depth));
  return mix(body, white, max(froth, sheen)) * (1.0 + 0.5 * firelight);
}

fn light_air(place: vec2f, depth: f32) -> vec3f {
  // Shadows hang faintly in the sky, and a deep one is a cave.
  var colour = backdrop(place) * (0.8 + 0.2 * exp(-1.5 * depth));
  let enclosed = ramp(1.6, 3.0, depth) * ramp(0.5, 0.66, place.y / view.size.y);
  if (enclosed > 0.0) {
    colour = mix(colour, vec3f(0.012, 0.012, 0.017) * (0.6 + 0.8 * mottle(place / vec2f(7.0, 4.0))), enclosed);
  }
  // Drops leave a trail.
  for (var behind = 1.0; behind < 4.0; behind += 1.0) {
    let drop = cell_at(place + vec2f(0.0, behind * view.down));
    if ((drop.finish == STREAK || drop.finish == CLEAR_LIQUID) && drop.speed > behind) {
      return mix(colour, mix(drop.colour, FOAM, 0.3), 0.42 - 0.1 * behind);
    }
  }
  return colour;
}

// Clouds, steam and smoke, as one soft body over what is behind.
fn add_vapour(behind: vec3f, place: vec2f, firelight: vec3f) -> vec3f {
  if (cover_at(place, 3.0).b < 0.002) {
    return behind;
  }
  let swirl = place / 6.0 + vec2f(0.1, 0.25) * view.seconds;
  let billowed = place + 4.5 * (vec2f(mottle(swirl), mottle(swirl + 17.0)) - 0.5);
  let vapour = 0.4 * cover_at(billowed, 1.0) + 0.6 * cover_at(billowed, 2.2);
  let whiteness = vapour.a / max(vapour.b, 0.001);
  let in_the_way = 0.45 * cover_at(billowed + 4.0 * TOWARDS_SUN, 1.5).b + 0.55 * cover_at(billowed + 11.0 * TOWARDS_SUN, 2.5).b;
  let lumps = mottle(billowed / 8.0) - mottle((billowed + 3.0 * TOWARDS_SUN) / 8.0);
  let sunlit = saturate(1.08 - 0.92 * in_the_way + 0.4 * lumps * vapour.b);
  let light = mix(vec3f(0.25, 0.24, 0.39), vec3f(1.08, 0.88, 0.76), sunlit * sunlit) + firelight;
  let opacity = mix(1.0 - exp(-4.2 * vapour.b), ramp(0.0, 0.62, vapour.b), 0.6 * whiteness);
  return mix(behind, whiteness * light, opacity);
}

fn add_flames(behind: vec3f, place: vec2f) -> vec3f {
  let soft = 0.5 * (glow_at(place + vec2f(0.0, 1.5), 1.0).a + glow_at(place, 1.0).a);
  let flame = 0.35 * glow_at(place, 0.0).a + 0.95 * soft;
  return mix(behind, incandescence(min(0.22 + 0.95 * flame, 1.1)), ramp(0.03, 0.3, flame));
}

// As a thermal camera shows it: blue below the air's temperature, then through purple and orange to white.
fn heat_colour(celsius: f32) -> vec3f {
  let warmth = sqrt(saturate((celsius - 20.0) / 1300.0));
  let warm = vec3f(1.2 * ramp(0.0, 0.65, warmth), ramp(0.35, 1.05, warmth),
                   0.3 * ramp(0.0, 0.2, warmth) * ramp(0.55, 0.2, warmth) + ramp(0.8, 1.1, warmth));
  return warm + vec3f(0.02, 0.3, 0.9) * saturate((20.0 - celsius) / 30.0);
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let place = min(pixel.xy, view.size - 0.5);
  let cell = cell_at(place);
  let kind = select(f32(cell.material), 0.0, is_open(cell) && cell.material != CREATURE);
  if (view.shows_heat > 0.0) {
    let outline = select(0.03 + 0.07 * brightness(cell.colour), 0.004, kind == 0.0);
    return vec4f(heat_colour(cell.celsius) + outline * vec3f(0.8, 0.9, 1.3), kind);
  }
  let depth = 4.0 * textureLoad(shade, vec2i(place), 0).r;
  let bloom = glow_at(place, 1.0).rgb;
  let firelight = 1.3 * bloom / (1.0 + 0.35 * bloom.r);
  var emitted = glow_at(place, 0.0).rgb;

  var colour = vec3f(0.0);
  if (cell.material == CREATURE) {
    let submerged = cover_at(place, 3.0).g;
    colour = creature_colour(cell) * (0.45 + 0.55 * exp(-0.6 * depth) + firelight);
    colour = mix(colour, vec3f(0.02, 0.16, 0.3), 0.3 * submerged);
  } else if (is_solid(cell)) {
    colour = light_solid(cell, place, depth, firelight);
  } else if (cell.finish == CLEAR_LIQUID || cell.finish == MURKY_LIQUID) {
    colour = light_liquid(cell, place, depth, firelight);
  } else if (cell.finish != MOLTEN && (cell.finish != FLAME || cell.is_lively)) {
    colour = light_air(place, depth);
    // A gap in a liquid is a bubble.
    let beside = cell_at(place + vec2f(1.0, 0.0));
    if (beside.finish == CLEAR_LIQUID && cover_at(place, 1.3).g > 0.55) {
      colour = mix(clear_liquid(beside.colour, place, depth), FOAM, 0.4 * exp(-0.7 * depth));
    }
    colour = mix(colour, cell.colour, select(0.0, 0.45, cell.finish == STREAK));
    colour = add_flames(add_vapour(colour, place, 0.6 * firelight), place);
    emitted *= select(1.0, 0.15, cell.finish == FLAME);
  }
  let halo = select(0.055, 0.11, view.style == 1.0);
  return vec4f(colour + emitted + halo * bloom * select(1.0, 0.25, cell.finish == MOLTEN), kind);
}
