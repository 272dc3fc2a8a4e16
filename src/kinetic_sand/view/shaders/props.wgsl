// The tray, the tools and the dinosaur, in the picture.
//#include "kinetic_sand/view/shaders/prop_vertex.wgsl"
//#include "engine/studio/shaders/lighting.wgsl"
//#include "engine/studio/shaders/develop.wgsl"

// See wood_texture.h.
@group(0) @binding(9) var wood: texture_2d<f32>;
@group(0) @binding(10) var wood_sampler: sampler;

const WALNUT_COLOUR = vec3f(0.16, 0.075, 0.036);
const BEECH_COLOUR = vec3f(0.66, 0.42, 0.22);
const STEEL_COLOUR = vec3f(0.6, 0.62, 0.66);
const WOOD_TILE_CM = vec2f(72.0, 12.0);

struct Prop {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) texture_cm: vec2f,
  @location(3) @interpolate(flat, either) finish: f32,
  @location(4) @interpolate(flat, either) colour: vec3f,
}

@vertex
fn vs_main(vertex: PropVertex) -> Prop {
  let position = place_prop(vertex, vec4f(vertex.position, 1.0));
  let normal = place_prop(vertex, vec4f(vertex.normal, 0.0));
  // Plastic has no texture. Over the coordinates of the dinosaur's tiny triangles, llvmpipe's anisotropic filter can
  // take minutes.
  let texture_cm = select(vertex.texture_cm, vec2f(0.0), vertex.finish == PLASTIC);
  return Prop(studio.clip_from_world * vec4f(position, 1.0), position, normal, texture_cm, vertex.finish,
              plastic_colour(vertex));
}

// What a mirror at `position` shows: the top of the nearest thing that the ray meets, or the studio.
fn mirrored(position: vec3f, ray: vec3f) -> vec3f {
  let span = 2.0 * studio.stage_radius;
  let softbox = ramp(0.75, 0.98, dot(ray, studio.towards_key));
  let room = 1.6 * studio.sky_colour + 3.0 * softbox * studio.key_colour;
  var seen = mix(1.15 * studio.ground_colour, room, ramp(-0.35, 0.1, ray.y));
  for (var reach = 9.0; reach > 0.3; reach *= 0.62) {
    let point = position + ray * reach;
    let found = textureSampleLevel(heights, smooth_sampler, point.xz / span + 0.5, 1.5);
    seen = mix(seen, mix(found.rgb, vec3f(0.6), 0.25), ramp(-0.3 * reach, 0.1 * reach, found.a - point.y));
  }
  return seen;
}

// The tray's four boards meet in finger joints.
struct Joinery {
  board: f32,
  // 1 on the end grain of a finger, and 1 on a glue line.
  end_grain: f32,
  seam: f32,
}

fn tray_joinery(position: vec3f) -> Joinery {
  const CORNER_CENTRE_CM = vec2f(17.86, 12.86);
  const FINGER_CM = 0.94;
  const REACH_CM = 0.95;
  let from_corner = abs(position.xz) - CORNER_CENTRE_CM;
  let round_corner = (from_corner.x - from_corner.y) * sqrt(0.5);
  let fingers = (min(position.y, 3.9) - studio.table_height) / FINGER_CM;
  let side = select(1.0, -1.0, fract(0.5 * fingers) < 0.5);
  let edge = 0.6 * pixel_width(position);
  let in_joint = ramp(edge, -edge, abs(round_corner) - REACH_CM);
  let to_finger_edge = (0.5 - abs(fract(fingers) - 0.5)) * FINGER_CM;
  let past_tip = round_corner - side * REACH_CM;
  let board = select(1.5 + 0.5 * sign(position.z), 3.5 + 0.5 * sign(position.x), past_tip > 0.0);
  let seam = max(ramp(0.008 + edge, 0.0, to_finger_edge) * in_joint, ramp(0.008 + edge, 0.0, abs(past_tip)));
  return Joinery(board, in_joint * ramp(-0.9, 0.5, side * round_corner), seam);
}

// 1 on the handle's three rivets, and on the tang that runs up between its two halves.
fn handle_metal(position: vec3f, texture_cm: vec2f) -> f32 {
  const FIRST_RIVET_CM = 15.4;
  const RIVET_SPACING_CM = 3.5;
  const RIVET_RADIUS_CM = 0.2;
  const TANG_HALF_CM = 0.06;
  // The handle's texture is stretched to twice its length.
  let along = texture_cm.x / 2.0 - FIRST_RIVET_CM;
  let from_rivet = vec2f(along - RIVET_SPACING_CM * clamp(round(along / RIVET_SPACING_CM), 0.0, 2.0), texture_cm.y);
  let from_middle = abs(dot(position - scene.mounts[TOOL_MOUNT][3].xyz, scene.mounts[TOOL_MOUNT][2].xyz));
  let edge = 0.8 * pixel_width(position);
  return ramp(edge, -edge, min(length(from_rivet) - RIVET_RADIUS_CM, from_middle - TANG_HALF_CM));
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

fn matte(albedo: vec3f, lit: Lit) -> vec3f {
  return albedo * (lit.key + soft_light(lit.normal, albedo, lit.around) + glow(albedo, lit.around, lit.key));
}

// `broad` and `fine` are two scales of the wood texture.
fn timber(pale: vec3f, broad: vec4f, fine: vec4f, joinery: Joinery, lit: Lit) -> vec3f {
  // Late wood and pores are darker and redder, so they absorb like a deeper layer of the same stain.
  let grain = dot(broad, vec4f(0.72, 0.26, 0.6, 0.0)) + dot(fine, vec4f(0.0, 0.4, 0.0, 0.6)) - 0.81;
  let joint = 0.7 * joinery.seam + joinery.end_grain * (0.15 + 0.7 * fine.g) + 0.09 * sin(2.4 * joinery.board);
  let albedo = pale * exp(-(grain + joint) * vec3f(0.42, 0.62, 0.9));
  let grazing = pow(1.0 - saturate(dot(lit.normal, lit.view)), 4.0);
  let satin = 0.2 * lit.key * pow(lit.halfway, 26.0) + 0.14 * grazing * lit.around.a * studio.sky_colour;
  return matte(albedo, lit) + (0.5 + fine.g) * satin;
}

fn steel(texture_cm: vec2f, scratch: f32, lit: Lit) -> vec3f {
  let reflection = mirrored(lit.position, reflect(-lit.view, lit.normal)) * (0.5 + 0.55 * lit.around.a);
  // Brushed steel draws a light out into a band across its scratches.
  let off_band = texture_cm.y + 9.0 * texture_cm.x + 6.0 * lit.view.x * lit.view.z - 12.4;
  let highlight = 1.25 * exp(-1.6 * off_band * off_band) + 2.0 * pow(lit.halfway, 16.0);
  return STEEL_COLOUR * (0.9 + 0.2 * scratch) * (reflection + lit.key * highlight);
}

fn plastic(albedo: vec3f, lit: Lit) -> vec3f {
  let fresnel = 0.035 + 0.5 * pow(1.0 - saturate(dot(lit.normal, lit.view)), 4.0);
  let reflection = mirrored(lit.position, reflect(-lit.view, lit.normal)) * lit.around.a;
  return matte(albedo, lit) + fresnel * reflection + 0.55 * lit.key * pow(lit.halfway, 90.0);
}

@fragment
fn fs_main(prop: Prop) -> @location(0) vec4f {
  var joinery = Joinery(0.0, 0.0, 0.0);
  if (prop.finish == BIRCH) {
    joinery = tray_joinery(prop.position);
  }
  // Each board is cut from its own part of the texture. The gradients are those from before that jump.
  const FINER = vec2f(5.0, 2.7);
  let plank = prop.texture_cm / WOOD_TILE_CM;
  let on_board = plank + joinery.board * vec2f(0.37, 0.29);
  let broad = textureSampleGrad(wood, wood_sampler, on_board, dpdx(plank), dpdy(plank));
  let fine = textureSampleGrad(wood, wood_sampler, on_board * FINER, dpdx(plank) * FINER, dpdy(plank) * FINER);

  let normal = normalize(prop.normal);
  let view = normalize(studio.eye - prop.position);
  let shade = shade_at(prop.position, prop.clip.xy);
  let key = saturate(dot(normal, studio.towards_key)) * key_light(prop.position, shade.key);
  let around = vec4f(colour_around(prop.position, normal), shade.sky);
  let halfway = saturate(dot(normal, normalize(view + studio.towards_key)));
  let lit = Lit(prop.position, normal, view, key, around, halfway);

  var light: vec3f;
  if (prop.finish == BIRCH) {
    light = timber(BIRCH_COLOUR, broad, fine, joinery, lit);
  } else if (prop.finish == BEECH) {
    light = timber(BEECH_COLOUR, broad, fine, joinery, lit);
  } else if (prop.finish == PLASTIC) {
    light = plastic(prop.colour, lit);
  } else if (prop.finish == WALNUT) {
    let metal = handle_metal(prop.position, prop.texture_cm);
    light = mix(timber(WALNUT_COLOUR, broad, fine, joinery, lit), steel(prop.texture_cm, fine.g, lit), metal);
  } else {
    // Sand clings to the blade, thickly where it has been in the loaf.
    let fleck = textureSampleLevel(wood, wood_sampler, prop.texture_cm * vec2f(0.36, 0.03), 0.0).a;
    let clinging = ramp(0.02, 0.2, fleck - 0.9 * ramp(8.0, 14.0, prop.texture_cm.y));
    light = mix(steel(prop.texture_cm, fine.g, lit), matte(sand_colour(vec4f(0.0, 0.0, 0.0, 1.0)), lit), clinging);
  }
  return vec4f(develop(light, prop.clip.xy), 1.0);
}
