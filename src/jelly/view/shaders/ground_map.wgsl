// Bakes the bare plate and table as seen from above. The lines painted on the plate are too fine for it.
//#include "jelly/view/shaders/map_texel.wgsl"
//#include "jelly/view/shaders/ground_light.wgsl"
//#include "jelly/view/shaders/noise.wgsl"

fn turbulence(point: vec3f) -> f32 {
  var sum = 0.0;
  var scale = 1.0;
  for (var octave = 0; octave < 6; octave++) {
    sum += noise(point * scale + 7.0 * f32(octave)).w / scale;
    scale *= 1.93;
  }
  return sum;
}

// Limed oak boards. Each was sawn through the rings of its own log, whose late wood shows as arches and lines.
fn oak(place: vec2f) -> vec3f {
  const BOARD_WIDTH = 1.7;
  let on_table = along_boards(place);
  let board = floor(on_table.y / BOARD_WIDTH + 0.3);
  let across = on_table.y - BOARD_WIDTH * (board + 0.2);
  let straight = vec3f(on_table.x, 5.3 * board, across);
  // The grain wanders, and parts round a knot here and there.
  let from_knot = (fract(on_table / vec2f(3.1, 2.3) + vec2f(0.42, 0.78)) - 0.5) * vec2f(7.0, 11.0);
  let is_knot = exp(-dot(from_knot, from_knot));
  let point = straight + vec3f(0.0, 0.0, 0.07 * noise(straight * 1.7).w - 0.17 * from_knot.y * is_knot);
  let from_pith = length(vec2f(across, 0.45 + 0.3 * noise(point * vec3f(0.3, 1.0, 0.5)).w));
  let ring = fract(9.0 * from_pith + 0.5 * turbulence(point * vec3f(0.5, 1.0, 3.0)));
  let late_wood = ramp(0.3, 0.85, ring) * ramp(1.0, 0.85, ring) * (0.7 + noise(point * vec3f(1.5, 1.0, 14.0)).w);
  let streaks = turbulence(point * vec3f(0.4, 1.0, 5.0));
  let joint = ramp(0.02, 0.0, 0.5 * BOARD_WIDTH - abs(across));
  let mottling = turbulence(point * vec3f(3.5, 1.0, 4.5));
  let stain = 0.24 * late_wood + 0.08 * streaks + 0.06 * mottling + 0.5 * pow(is_knot, 9.0) + 0.09 * noise(vec3f(5.3 * board)).w + 0.45 * joint;
  return mix(vec3f(0.7, 0.595, 0.5), scene.backdrop, 0.15) * exp(-stain * vec3f(0.8, 1.0, 1.25));
}

fn table_light(place: vec2f) -> vec3f {
  let position = vec3f(place.x, TABLE_HEIGHT, place.y);
  let beside_plate = length(place) - PLATE_RADIUS;
  let beside_shadow = length(cast_down(position - RIM_HEIGHT * UP)) - PLATE_RADIUS;
  let sky_share = 1.0 - 0.82 * square(ramp(0.75, -0.4, beside_plate));
  // The plate's white underside throws light into its own shadow.
  let key_share = mix(0.3 * sky_share, 1.0, ramp(-0.1, 0.12, beside_shadow));
  // What light there is under the plate has come off the wood once already.
  let wood = oak(place);
  return wood * pow(at_full_strength(wood), vec3f(0.7 * (1.0 - key_share))) * light_on(position, UP, key_share, sky_share);
}

@fragment
fn fs_main(texel: Texel) -> @location(0) vec4f {
  let place = from_map(texel.uv);
  let radius = length(place);
  let slope = (plate_height(radius + 0.005) - plate_height(radius - 0.005)) / 0.01;
  let normal = normalize(vec3f(-slope * place.x, radius, -slope * place.y));
  let lip = 1.0 - 0.35 * ramp(0.09, 0.0, PLATE_RADIUS - radius);
  let plate = lip * CHINA * light_on(vec3f(place.x, plate_height(radius), place.y), normal, 1.0, plate_sky_share(radius));
  let table = table_light(place);
  // The alpha is the table's brightness where the plate hides it, for looking under the rim.
  return vec4f(mix(plate, table, ramp(-0.04, 0.01, radius - PLATE_RADIUS)), table.g);
}
