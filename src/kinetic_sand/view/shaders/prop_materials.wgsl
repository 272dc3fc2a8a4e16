// Wood and plastic, and what a shiny prop mirrors.
//#include "engine/studio/shaders/lighting.wgsl"
//#include "kinetic_sand/view/shaders/grain.wgsl"

const BEECH_COLOUR = vec3f(0.7, 0.47, 0.27);
const WALNUT_COLOUR = vec3f(0.13, 0.06, 0.03);

// What a mirror at `position` shows: the top of the nearest thing that the ray meets, or the studio.
fn mirrored(position: vec3f, ray: vec3f) -> vec3f {
  let softbox = ramp(0.75, 0.98, dot(ray, studio.towards_key));
  let room = 1.6 * studio.sky_colour + 3.0 * softbox * studio.key_colour;
  var seen = mix(1.15 * studio.ground_colour, room, ramp(-0.35, 0.1, ray.y));
  for (var reach = 13.0; reach > 0.5; reach *= 0.78) {
    let point = position + ray * reach;
    let found = top_at(point.xz, 0.5);
    seen = mix(seen, found.rgb, ramp(-0.04 * reach, 0.02 * reach, found.a - point.y));
  }
  return seen;
}

// What falls on a point of a prop, and how it is seen.
struct Lit {
  position: vec3f,
  normal: vec3f,
  view: vec3f,
  key: vec3f,
  around: vec4f,
  // 1 where the key light would be mirrored.
  halfway: f32,
}

// 1 where a surface mirrors the white card that stands opposite the window.
fn to_card(lit: Lit) -> f32 {
  return dot(reflect(-lit.view, lit.normal), normalize(vec3f(-studio.towards_key.x, 0.55, -studio.towards_key.z)));
}

fn matte(albedo: vec3f, lit: Lit) -> vec3f {
  return albedo * (lit.key + soft_light(lit.normal, albedo, lit.around) + glow(albedo, lit.around, lit.key));
}

// `broad` and `fine` are two scales of the wood texture.
fn timber(pale: vec3f, broad: vec4f, fine: vec4f, lit: Lit) -> vec3f {
  // Late wood and pores are darker and redder, so they absorb like a deeper layer of the same stain.
  let grain = dot(broad, vec4f(0.72, 0.26, 0.6, 0.0)) + dot(fine, vec4f(0.0, 0.6, 0.0, 0.9)) - 0.93;
  let albedo = pale * exp(-grain * vec3f(0.55, 0.78, 1.05));
  let grazing = pow(1.0 - saturate(dot(lit.normal, lit.view)), 4.0);
  let satin = 0.3 * lit.key * pow(lit.halfway, 20.0) + 0.3 * grazing * lit.around.a * studio.sky_colour;
  return matte(albedo, lit) + (0.5 + fine.g) * satin;
}

// Beech is flecked with its rays, and stained unevenly by use. Its end grain has drunk more oil, and shows the rings.
fn worn_beech(place: vec3f, texture_cm: vec2f, end_grain: f32) -> vec3f {
  let stains = roll_dice(place, 2.4, 2.0).x + 0.5 * roll_dice(place, 0.6, 1.5).y;
  let flecks = ramp(0.26, 0.42, roll_dice(vec3f(0.14 * texture_cm.x, texture_cm.y, 0.0), 0.045, 0.5).z);
  let rings = 0.75 + 0.3 * sin(24.0 * texture_cm.y + 5.0 * stains) + 0.9 * roll_dice(place, 0.05, 0.5).w;
  return BEECH_COLOUR * exp(-(0.6 * stains + mix(0.28 * flecks, rings, end_grain)) * vec3f(0.55, 0.75, 0.95));
}

// A tool's wood is oiled, so it dully mirrors the window and the sand, and its underside takes the sand's colour.
fn varnished(wood: vec3f, fine: vec4f, lit: Lit) -> vec3f {
  let fresnel = 0.045 + 0.4 * pow(1.0 - saturate(dot(lit.normal, lit.view)), 3.0);
  let reflection = mirrored(lit.position, reflect(-lit.view, lit.normal));
  let bounced = mix(vec3f(1.0), 1.25 * sqrt(lit.around.rgb), 0.7 * ramp(0.35, -0.7, lit.normal.y));
  let gleam = 0.1 * lit.key * pow(lit.halfway, 70.0);
  return wood * bounced * (1.0 - fresnel) + (0.4 + 1.2 * fine.g) * (fresnel * reflection * lit.around.a + gleam);
}

// Thin plastic glows where it is shaded. Its faces are a little sunken, and sand has scuffed their gloss in patches.
fn plastic(colour: vec3f, place: vec3f, flat_lit: Lit) -> vec3f {
  var lit = flat_lit;
  let unevenness = roll_dice(place, 1.3, 2.0);
  lit.normal = normalize(lit.normal + 0.22 * unevenness.xyz + 0.05 * roll_dice(place, 0.06, 1.0).xyz);
  lit.halfway = saturate(dot(lit.normal, normalize(lit.view + studio.towards_key)));
  let scratches = max(roll_dice(place * vec3f(0.08, 1.0, 1.0), 0.05, 0.5).x, roll_dice(place * vec3f(1.0, 0.1, 0.4), 0.05, 0.5).y);
  let scuffed = ramp(-0.1, 0.2, unevenness.w) * ramp(0.15, 0.45, scratches);
  let albedo = mix(colour, sqrt(colour), 0.3 * scuffed);
  let fresnel = 0.05 + 0.5 * pow(1.0 - saturate(dot(lit.normal, lit.view)), 4.0);
  let reflection = mirrored(lit.position, reflect(-lit.view, lit.normal)) * lit.around.a;
  let gleam = lit.key * (0.5 * pow(lit.halfway, 90.0) + 0.1 * pow(lit.halfway, 12.0)) + 0.16 * lit.around.a * ramp(0.8, 0.97, to_card(lit));
  return matte(albedo, lit) + 0.04 * colour * colour + (1.0 - 0.6 * scuffed) * (fresnel * reflection + gleam);
}
