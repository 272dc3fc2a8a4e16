// Each cell's lit colour. Alpha says which cells run together in the blobby style: 0 for the air.
//#include "falling_sand/view/shaders/air.wgsl"
//#include "falling_sand/view/shaders/finishes.wgsl"
//#include "falling_sand/view/shaders/liquids.wgsl"

fn light_solid(cell: Cell, place: vec2f, depth: f32, firelight: vec3f) -> vec3f {
  let around = cover_at(place, 2.0);
  let to_sun = normalize(normalize(sun_place() * view.size.y - place) + vec2f(0.0, -0.9));
  // A face that is turned to the sun has less in front of it than behind it.
  let facing = cover_at(place - 2.5 * to_sun, 1.5).r - cover_at(place + 2.5 * to_sun, 1.5).r;
  let is_rim = is_open(cell_at(place + 1.3 * to_sun));
  let daylight = 0.8 * exp(-depth) + 0.2 * exp(-0.22 * depth);
  var light = SUNLIGHT * daylight * (1.0 + 0.7 * facing) + SKYLIGHT * (0.7 + 0.3 * daylight);
  // The sun is behind the trees, so they are dark but for their edges.
  if (cell.finish == FOLIAGE || cell.finish == BARK) {
    light *= 0.42 + 1.3 * saturate(0.8 - around.r);
  }
  light += RIM_LIGHT * exp(-1.5 * depth) * (0.8 * f32(is_rim) + 0.5 * saturate(facing));
  // The ground darkens towards the floor of the world.
  light *= 1.0 - 0.45 * ramp(0.65, 1.0, place.y / view.size.y) * ramp(1.0, 3.5, depth);
  // What lies under water takes its colour, and its moving light.
  let submerged = saturate(2.2 * cover_at(place - vec2f(0.0, 2.0), 2.0).g) * ramp(0.05, 0.3, around.g);
  if (submerged > 0.0) {
    light *= mix(vec3f(1.0), vec3f(0.45, 0.9, 1.1) * (1.0 + 0.9 * caustics(place)), submerged);
  }
  return solid_colour(cell, place) * (light + firelight);
}

fn light_open(cell: Cell, scenery: vec3f, place: vec2f, depth: f32, firelight: vec3f) -> vec3f {
  var colour = add_water_in_air(light_air(scenery, place, depth, firelight), scenery, place, depth);
  colour = mix(colour, cell.colour, select(0.0, 0.45, cell.finish == STREAK));
  colour = add_flames(add_vapour(add_cloud(colour, place, 0.4 * firelight), place, 0.7 * firelight), place);
  if (cell.finish == FLAME && !cell.is_lively) {
    return add_char(colour, cell, place);
  }
  return colour;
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
  let firelight = 2.6 * bloom / (1.0 + 0.9 * bloom.r);
  var emitted = glow_at(place, 0.0);

  var colour = vec3f(0.0);
  if (cell.material == CREATURE) {
    let submerged = cover_at(place, 3.0).g;
    colour = creature_colour(cell) * (SKYLIGHT + 1.2 * SUNLIGHT * exp(-0.4 * depth) + 0.1 + firelight);
    colour = mix(colour, vec3f(0.02, 0.16, 0.3), 0.38 * submerged);
  } else if (is_solid(cell)) {
    colour = light_solid(cell, place, depth, firelight);
  } else if (cell.finish != MOLTEN) {
    // A driver compiles the backdrop afresh for each call, and the page waits for it.
    let scenery = backdrop(select(place, swayed(place), is_liquid(cell)));
    if (is_liquid(cell)) {
      colour = light_liquid(cell, scenery, place, depth, firelight);
    } else {
      colour = light_open(cell, scenery, place, depth, firelight);
      // A flame's own light has been drawn already.
      emitted = vec4f(max(emitted.rgb - flame_light(emitted.a), vec3f(0.0)), 0.0);
    }
  }
  let halo = select(0.05, 0.1, view.style == 1.0);
  return vec4f(colour + emitted.rgb + halo * bloom * select(1.0, 0.25, cell.finish == MOLTEN), kind);
}
