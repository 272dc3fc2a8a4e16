// The glazed plate and the table.
//#include "jelly/view/shaders/ground_light.wgsl"
//#include "jelly/view/shaders/noise.wgsl"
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

fn table_light(position: vec3f) -> vec3f {
  let beside_plate = position.xz * max((PLATE_RADIUS + 0.02) / length(position.xz), 1.0);
  let colour = textureSampleLevel(ground_map, smooth_sampler, to_map(beside_plate), 0.0);
  let brightness = textureSampleLevel(ground_map, smooth_sampler, to_map(position.xz), 0.0).a;
  // The map is too coarse for the stone's hairlines and crystals.
  let crystals = noise(position * 38.0).w;
  let hairlines = noise(position * vec3f(1.6, 1.0, 3.1) + 0.1 * noise(position * 9.0).w + 0.02 * crystals).w;
  let detail = 1.0 + 0.035 * crystals - 0.16 * ramp(0.03, 0.0, abs(hairlines)) * ramp(-0.3, 0.7, noise(position * 1.3).w);
  return colour.rgb * (detail * brightness / colour.a) * mix(vec3f(1.0), shade_at(position.xz), ramp(-0.05, 0.1, length(position.xz) - PLATE_RADIUS));
}

fn nearness_at(place: vec2f) -> f32 {
  return textureSampleLevel(shade_map, smooth_sampler, to_map(place), 0.0).a;
}

// Jelly weeps a little, and the juice climbs its foot. This is the film's slope, and in z its depth.
fn juice_at(place: vec2f) -> vec3f {
  const STEP = 0.012;
  let nearness = nearness_at(place);
  if (nearness < 0.01) {
    return vec3f(0.0);
  }
  let depth = nearness - 0.2 - 0.2 * noise(vec3f(3.3 * place, 0.4)).w - 0.04 * noise(vec3f(14.0 * place, 0.0)).w;
  let rise = vec2f(nearness_at(place + vec2f(STEP, 0.0)), nearness_at(place + vec2f(0.0, STEP))) - nearness;
  let steepness = 0.36 * ramp(0.05, 0.0, depth) + min(1.6 * depth, 0.55);
  return vec3f(rise / (length(rise) + 1e-3) * steepness, 0.035 + 0.8 * depth) * ramp(0.0, 0.008, depth);
}

fn plate_light(position: vec3f, turned_normal: vec3f) -> vec3f {
  let radius = length(position.xz) + 1e-5;
  let underneath = ramp(0.3, -0.6, turned_normal.y);
  let rings = plate_rings(radius).x * (1.0 - underneath) * position.xz / radius;
  let china_normal = normalize(turned_normal - vec3f(rings.x, 0.0, rings.y));
  let juice = juice_at(position.xz);
  let body = CHINA * light_on(position, china_normal, 1.0 - underneath, plate_sky_share(radius) - 0.3 * underneath) *
             shade_at(position.xz) * tint(scene.colour, 0.7 * juice.z) * (1.0 - 0.6 * dot(juice.xy, juice.xy));

  // A glaze is never quite flat.
  let waviness = 0.008 * noise(position * 6.0).xyz + 0.004 * noise(position * 27.0).xyz;
  let normal = normalize(china_normal + waviness - vec3f(juice.x, 0.0, juice.y));
  let view = normalize(position - scene.eye);
  let mirrored = reflect(view, normal);
  let reflectance = 0.055 + 0.945 * pow(1.0 - saturate(-dot(view, normal)), 5.0);
  let jelly = mix(vec3f(1.0), through_other_pieces(position, mirrored, -1), ramp(0.9, 0.995, china_normal.y) * ramp(1.2, 0.7, radius));
  let seen = (mix(vec3f(0.5 * daylight()), 1.3 * walls(mirrored), 0.85) + 0.55 * lamps(mirrored, 0.04)) * jelly;
  return body * (1.0 - reflectance) * mix(vec3f(1.0), jelly, 0.2) + (seen + 1.2 * glow_of(jelly * jelly)) * reflectance;
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
  if (fragment.glaze < 0.5) {
    return develop(table_light(fragment.position), fragment.position, fragment.clip.xy);
  }
  return develop(plate_light(fragment.position, normalize(fragment.normal)), fragment.position, fragment.clip.xy);
}
