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

// One family of veins: a sharp line within a soft stain, which swells and fades along its length.
fn veins(point: vec3f, spacing: f32, sharpness: f32) -> f32 {
  let across = abs(fract(point.z / spacing + 0.5 * turbulence(point * vec3f(0.5, 1.0, 0.8))) - 0.5);
  let strength = ramp(-0.5, 0.9, turbulence(point * 0.8 + 5.0));
  return strength * (0.6 * exp(-across * sharpness / (0.3 + strength)) + 0.4 * exp(-across * 0.16 * sharpness));
}

// White marble, with cloudy patches.
fn marble(place: vec2f) -> vec3f {
  let point = vec3f(0.6 * place.x - 0.8 * place.y, 0.3, 0.8 * place.x + 0.6 * place.y);
  let crossing = vec3f(0.9 * point.x + 0.45 * point.z, 4.0, 0.9 * point.z - 0.45 * point.x);
  let clouds = turbulence(point * vec3f(2.2, 1.0, 3.6) + 3.0);
  let shade = 0.055 * clouds - 0.5 * veins(point, 1.1, 46.0) - 0.3 * veins(crossing * 1.9, 0.9, 30.0);
  return mix(vec3f(0.79, 0.75, 0.71), scene.backdrop, 0.2) * (1.0 + shade * vec3f(1.04, 1.0, 0.95));
}

fn table_light(place: vec2f) -> vec3f {
  let position = vec3f(place.x, TABLE_HEIGHT, place.y);
  let beside_plate = length(place) - PLATE_RADIUS;
  let beside_shadow = length(cast_down(position - RIM_HEIGHT * UP)) - PLATE_RADIUS;
  let sky_share = 1.0 - 0.6 * ramp(0.42, -0.42, beside_plate);
  return marble(place) * light_on(position, UP, ramp(-0.12, 0.13, beside_shadow), sky_share);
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
