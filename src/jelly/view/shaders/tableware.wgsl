// The glazed plate and the table.
//#include "jelly/view/shaders/ground_light.wgsl"
//#include "jelly/view/shaders/juice.wgsl"
//#include "jelly/view/shaders/other_pieces.wgsl"
//#include "jelly/view/shaders/picture.wgsl"
//#include "jelly/view/shaders/surroundings.wgsl"

struct Fragment {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) glaze: f32,
}

@vertex
fn vs_main(@location(0) position: vec3f, @location(1) normal: vec3f, @location(2) glaze: f32) -> Fragment {
  return Fragment(scene.clip_from_world * vec4f(position, 1.0), position, normal, glaze);
}

fn glaze_reflectance(cosine: f32) -> f32 {
  return 0.055 + 0.945 * pow(1.0 - saturate(cosine), 5.0);
}

// The map is too coarse for the wood's pores. Where the lens would blur them away, they are left out.
fn pores_at(position: vec3f) -> f32 {
  let sharpness = ramp(0.2, 0.1, defocus_at(position));
  if (sharpness == 0.0) {
    return 1.0;
  }
  let fibre = vec3f(along_boards(position.xz) * vec2f(14.0, 130.0), 0.0);
  return 1.0 + sharpness * (0.02 - 0.14 * ramp(0.15, 0.7, noise(fibre).w) + 0.06 * noise(fibre * vec3f(0.4, 0.33, 1.0)).w);
}

fn table_light(position: vec3f) -> vec3f {
  // Under the plate, the map has only the table's brightness.
  const BARE_PLACE = vec2f(0.0, PLATE_RADIUS + 0.4);
  let mapped = textureSampleLevel(ground_map, smooth_sampler, to_map(position.xz), 0.0);
  let bare = textureSampleLevel(ground_map, smooth_sampler, to_map(BARE_PLACE), 3.0);
  let colour = mix(bare.rgb * (mapped.a / bare.a), mapped.rgb, ramp(0.02, 0.1, length(position.xz) - PLATE_RADIUS));
  // Under the rim the map holds the plate's shade, so the table's is carried in from outside.
  let clear_of_plate = position.xz * max((PLATE_RADIUS + 0.12) / length(position.xz), 1.0);
  let shade = mix(vec3f(1.0), shade_at(clear_of_plate), ramp(-0.45, 0.12, length(position.xz) - PLATE_RADIUS));
  let wood = colour * pores_at(position) * shade;

  // It is waxed, and mirrors the underside of the plate.
  let view = normalize(position - scene.eye);
  let mirrored = reflect(view, UP);
  let at_rim = position.xz + mirrored.xz * ((RIM_HEIGHT - TABLE_HEIGHT) / mirrored.y);
  let seen = mix(vec3f(0.15 * daylight()), 1.2 * walls(mirrored), ramp(-0.04, 0.04, length(at_rim) - PLATE_RADIUS));
  return mix(wood, seen, 0.4 * glaze_reflectance(-view.y));
}

// The maps are seen from above, and say nothing of the plate's edge or its underside.
fn upper_side(normal: vec3f) -> f32 {
  return ramp(0.3, 0.85, normal.y);
}

// The light from under the glaze and the juice. `unevenness` is a noise, with its gradient.
fn china_light(position: vec3f, normal: vec3f, pixel_width: f32, juice: Juice, nearness: f32, unevenness: vec4f) -> vec3f {
  let radius = length(position.xz) + 1e-5;
  let underneath = ramp(0.3, -0.6, normal.y);
  // Where there is no juice to seat the jelly, it needs a deeper shade at its foot.
  let is_dry = dryness_at(radius);
  let contact_shade = mix(0.74, 0.5, is_dry) * tint(scene.colour, 0.2 * is_dry);
  // The lines were painted on a wheel, with a brush that ran dry in places.
  let off_centre = 0.006 * sin(2.3 * position.x + 1.4 * position.z) + 0.0018 * unevenness.w;
  let paint = paint_at(select(0.0, radius + off_centre, normal.y > 0.5), pixel_width, 0.85 + 0.42 * unevenness.x);
  let light = light_on(position, normal, 1.0 - underneath, plate_sky_share(radius) - 0.3 * underneath);
  let shade_from_above = shade_at(position.xz) * mix(vec3f(1.0), contact_shade, ramp(0.0, mix(0.55, 0.4, is_dry), nearness));
  // The outside of the rim is lit from the side, whatever lies on top of it.
  let shading = mix(1.0, 0.6, ramp(PLATE_RADIUS - 0.12, PLATE_RADIUS - 0.02, radius)) * mix(0.2, 1.0, upper_side(normal));
  // Juice lets light in from the side, so a shade is less deep under it.
  let shade = pow(shade_from_above, vec3f(shading * (1.0 - 0.35 * ramp(0.0, 0.1, juice.depth))));
  // Bands that were poured one on another leak the juice of the first.
  let is_poured = scene.pattern == LAYERS || scene.pattern == TWO_TONE;
  let juice_colour = select(scene.colour, sqrt(scene.band_sums[1].rgb), is_poured);
  let dye = tint(juice_colour, 1.15 * juice.depth);
  // The juice's raised edge is a lens: dark where it faces the window, and bright on the other side.
  let steepness = dot(juice.slope, juice.slope);
  let edge_light = (1.0 + 0.6 * dot(juice.slope, TOWARDS_KEY.xz) - 0.5 * steepness) * tint(juice_colour, 0.2 * steepness);
  // The jelly slid a little as it was turned out, and left a smear.
  let smear = tint(scene.colour, 0.012 * ramp(0.1, 0.7, unevenness.w) * ramp(1.0, 0.7, radius));
  // The jelly pipes light down into the juice at its foot, which would otherwise be a dark gap.
  let is_puddle = ramp(0.25, 0.55, nearness) * ramp(0.0, 0.1, juice.depth);
  let piped = 0.3 * daylight() * is_puddle * max(1.0 - least_primary(scene.colour), 0.6) * tint(scene.colour, 0.3);
  return CHINA * smear * paint * (light * shade * dye + piped) * edge_light;
}

fn plate_light(position: vec3f, china_normal: vec3f, pixel_width: f32, turning: f32) -> vec3f {
  const MIRRORING_RADIUS = 1.08;
  let radius = length(position.xz);
  let nearness = nearness_at(position.xz) * upper_side(china_normal);
  let juice = juice_at(position.xz, nearness);
  let unevenness = noise(position * 5.0) + 0.35 * noise(position * 28.0);
  let body = china_light(position, china_normal, pixel_width, juice, nearness, unevenness);
  // A glaze is never quite flat.
  let waviness = 0.012 * unevenness.xyz;
  let normal = normalize(china_normal + waviness - vec3f(juice.slope.x, 0.0, juice.slope.y));
  let view = normalize(position - scene.eye);
  let mirrored = reflect(view, normal);
  // At the rim's outline a full mirror would be thinner than a pixel, and come out dotted.
  let reflectance = glaze_reflectance(max(-dot(view, normal), min(turning + 6.0 * juice.depth, 0.45)));
  var jelly = vec3f(1.0);
  // The rim mirrors only a piece that lies on it, which would otherwise seem to hover. For a heap that costs too much.
  let is_beside = sqrt(saturate(4.0 * nearness)) * ramp(0.5, 0.8, china_normal.y) * ramp(20.0, 10.0, f32(scene.piece_count));
  let mirroring = max(ramp(MIRRORING_RADIUS, 0.55, radius), is_beside);
  if (mirroring > 0.0) {
    jelly = mix(jelly, through_pieces(position, mirrored), mirroring);
  }
  // The very edge of the juice turns within a pixel, and its glint would be a dotted line.
  let is_smooth = ramp(0.12, 0.0, turning) * select(1.0, ramp(0.07, 0.085, juice.depth), juice.depth > 0.0);
  let glints = mix(0.2, 0.05, scene.glow) * lamps(mirrored, 0.025 + turning) * is_smooth;
  let window = far_window(mirrored, 0.02 + turning) * (1.0 + 3.0 * scene.glow) * mix(1.0, 0.3, ramp(0.0, 0.05, juice.depth));
  let seen = (mix(vec3f(0.5 * daylight()), 1.3 * walls(mirrored), 0.85) + glints + window) * jelly;
  let juice_glow = scene.glow * 9.0 * min(juice.depth, 0.15 * nearness + 0.03);
  let glowing = scene.colour * (7.0 * glow_of(jelly * jelly) * ramp(MIRRORING_RADIUS, 0.8, radius) + juice_glow);
  // White china would drown the reflection, so its hue is laid on the china too.
  // A pattern's juice also takes on the colour of the jelly beside it.
  let hue_share = select(mix(0.13, 0.75, ramp(0.0, 0.4, juice.depth)), 0.36, is_plain());
  let hue = mix(vec3f(1.0), at_full_strength(jelly), hue_share);
  // Clear jelly has no hue, and shows by being darker than the room.
  let dimming = 1.0 - 0.09 * clearness() * ramp(1.0, 0.9, least_primary(jelly));
  // A drop's curve is too tight for the mirrored room, and shows the window as a point. A puddle's would draw a hairline.
  const GLINTING_SLOPE = vec2f(0.27, -0.13);
  let sparkle = 1.1 * sqrt(daylight()) * ramp(0.1, 0.04, distance(juice.slope, GLINTING_SLOPE)) * ramp(0.15, 0.05, nearness);
  return mix(body * hue * dimming, seen + glowing, reflectance) + sparkle;
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
  let pixel_width = fwidth(length(fragment.position.xz)) + 0.002;
  let turning = length(fwidth(fragment.normal));
  if (fragment.glaze < 0.5) {
    return develop(table_light(fragment.position), fragment.position, fragment.clip.xy);
  }
  let light = plate_light(fragment.position, normalize(fragment.normal), pixel_width, turning);
  return develop(light, fragment.position, fragment.clip.xy);
}
