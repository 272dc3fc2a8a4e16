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
  let behind = backdrop(place + sway) * sqrt(colour) * 0.25 * exp(-1.2 * depth);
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
    let gloss = ramp(0.55, 0.95, mottle(place / vec2f(16.0, 2.2) + vec2f(0.1 * view.seconds, 0.0)));
    let body = cell.colour * (0.1 + 2.2 * exp(-1.8 * depth) + 0.03 * grain) + (0.004 + 0.035 * gloss) * (film + 0.3);
    return body * (1.0 + firelight) + f32(is_surface) * (0.04 + 0.22 * glint * glint) * (SUNLIGHT + 0.4 * film);
  }
  // Where it is mixed with air, it is white.
  let near = cover_at(place, 1.4);
  let far = cover_at(place, 3.0);
  let airy = saturate(1.0 - 0.5 * (near.r + near.g + far.r + far.g));
  let stirred = select(saturate(cell.speed), 1.0, cell.is_lively);
  let lace = mottle(place / 2.5 + vec2f(0.0, -5.0 * view.seconds)) + 0.3 * grain;
  let froth = stirred * ramp(0.0, 0.55, airy * (0.25 + 1.5 * lace)) * (0.8 + 0.15 * grain);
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

// Round heaps about one unit across, from 0 to 1, with creases between them.
fn heaps(place: vec2f) -> f32 {
  return abs(2.0 * mottle(place) - 1.0) + 0.45 * abs(2.0 * mottle(2.3 * place + 5.0) - 1.0);
}

fn add_cloud(behind: vec3f, place: vec2f, firelight: vec3f) -> vec3f {
  if (cover_at(place, 3.0).g > -0.002) {
    return behind;
  }
  let grain = place / vec2f(17.0, 13.0) - vec2f(0.12, -0.03) * view.seconds;
  let heap = heaps(grain);
  let fray = vec2f(mottle(3.5 * grain) + 0.5 * mottle(8.0 * grain) - 0.75, heap - 0.45);
  let body = -0.5 * cover_at(place + vec2f(7.0, 5.0) * fray, 1.0).g - 0.5 * cover_at(place + vec2f(0.0, 4.0) * fray, 2.6).g;
  let in_the_way = -0.4 * cover_at(place + 6.0 * TOWARDS_SUN, 2.0).g - 0.6 * cover_at(place + 14.0 * TOWARDS_SUN, 3.0).g;
  let underside = saturate(body + cover_at(place + vec2f(0.0, 7.0), 2.6).g);
  let sunlit = saturate(1.02 - 0.58 * in_the_way - 0.55 * underside + 0.3 * (heap - heaps(grain + 0.25 * TOWARDS_SUN)) + 0.12 * fray.x);
  let light = mix(vec3f(0.23, 0.21, 0.36), vec3f(1.15, 0.86, 0.72), sunlit * sunlit) + firelight;
  return mix(behind, light, 0.96 * ramp(0.03, 0.6 + 0.6 * underside, body));
}

// Steam and smoke, as one soft body over what is behind.
fn add_vapour(behind: vec3f, place: vec2f, firelight: vec3f) -> vec3f {
  let wide = cover_at(place, 3.0);
  if (wide.b < 0.001) {
    return behind;
  }
  let swirl = place / vec2f(7.0, 9.0) + vec2f(0.1, 2.5 * view.down) * view.seconds;
  let billowed = place + 6.0 * (vec2f(mottle(swirl), mottle(swirl + 17.0)) - 0.5);
  let near = cover_at(billowed, 1.7);
  let vapour = mix(cover_at(billowed, 3.0), near, 0.12 + 0.5 * ramp(0.03, 0.3, wide.b));
  let whiteness = vapour.a / max(vapour.b, 0.001);
  let sunlit = saturate(0.8 - 0.5 * wide.b + 1.2 * (near.b - cover_at(billowed + 4.0 * TOWARDS_SUN, 2.0).b));
  let light = mix(vec3f(0.4, 0.4, 0.55), vec3f(1.2, 1.08, 1.0), sunlit * sunlit) + firelight;
  return mix(behind, whiteness * light, 1.0 - exp(-8.0 * vapour.b));
}

// The cells of flame, drawn out into tongues by eddies that climb through them. A lone cell is a spark.
fn add_flames(behind: vec3f, place: vec2f) -> vec3f {
  if (glow_at(place, 3.0).a < 0.001) {
    return behind;
  }
  let eddy = vec2f(place.x / 4.0, place.y * view.down / 11.0 + 7.0 * view.seconds);
  let licking = mottle(eddy);
  let source = place + vec2f(4.0 * (mottle(0.7 * eddy + 9.0) - 0.5), 5.0 * licking * view.down);
  let body = 0.45 * glow_at(source, 1.0).a + 0.55 * glow_at(source + vec2f(0.0, 2.0 * view.down), 1.8).a;
  let flame = body * (0.8 + 0.8 * licking) + 0.5 * glow_at(place, 0.0).a * ramp(0.07, 0.02, body);
  return mix(behind, incandescence(min(0.3 + 0.85 * flame, 1.15)), ramp(0.03, 0.26, flame));
}

// Charred fuel, which shows through the flames where it is not glowing.
fn add_char(flames: vec3f, cell: Cell, place: vec2f) -> vec3f {
  let glowing = mottle(place / 2.2 + vec2f(0.0, 1.5 * view.seconds));
  return mix(flames, incandescence(0.55 * glowing * glowing), ramp(0.1, 0.45, cell.tone) * 0.93);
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
  var emitted = glow_at(place, 0.0);

  var colour = vec3f(0.0);
  if (cell.material == CREATURE) {
    let submerged = cover_at(place, 3.0).g;
    colour = creature_colour(cell) * (0.45 + 0.55 * exp(-0.6 * depth) + firelight);
    colour = mix(colour, vec3f(0.02, 0.16, 0.3), 0.3 * submerged);
  } else if (is_solid(cell)) {
    colour = light_solid(cell, place, depth, firelight);
  } else if (cell.finish == CLEAR_LIQUID || cell.finish == MURKY_LIQUID) {
    colour = light_liquid(cell, place, depth, firelight);
  } else if (cell.finish != MOLTEN) {
    colour = light_air(place, depth);
    // A gap in a liquid is a bubble.
    let beside = cell_at(place + vec2f(1.0, 0.0));
    if (beside.finish == CLEAR_LIQUID && cover_at(place, 1.3).g > 0.55) {
      colour = mix(clear_liquid(beside.colour, place, depth), FOAM, 0.22 * exp(-0.9 * depth));
    }
    colour = mix(colour, cell.colour, select(0.0, 0.45, cell.finish == STREAK));
    colour = add_flames(add_vapour(add_cloud(colour, place, 0.5 * firelight), place, 0.6 * firelight), place);
    if (cell.finish == FLAME && !cell.is_lively) {
      colour = add_char(colour, cell, place);
    }
    // A flame's own light has been drawn already.
    emitted = vec4f(max(emitted.rgb - flame_light(emitted.a), vec3f(0.0)), 0.0);
  }
  let halo = select(0.05, 0.1, view.style == 1.0);
  return vec4f(colour + emitted.rgb + halo * bloom * select(1.0, 0.25, cell.finish == MOLTEN), kind);
}
