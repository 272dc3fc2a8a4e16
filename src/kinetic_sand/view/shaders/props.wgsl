// The tray, the tools and the dinosaur, in the picture.
//#include "kinetic_sand/view/shaders/prop_vertex.wgsl"
//#include "kinetic_sand/view/shaders/grain.wgsl"
//#include "engine/studio/shaders/lighting.wgsl"
//#include "engine/studio/shaders/develop.wgsl"

// See wood_texture.h.
@group(0) @binding(9) var wood: texture_2d<f32>;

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
  // Where it is on the model.
  @location(5) place: vec3f,
}

@vertex
fn vs_main(vertex: PropVertex) -> Prop {
  let position = place_prop(vertex, vec4f(vertex.position, 1.0));
  let normal = place_prop(vertex, vec4f(vertex.normal, 0.0));
  return Prop(studio.clip_from_world * vec4f(position, 1.0), position, normal, vertex.texture_cm, vertex.finish,
              plastic_colour(vertex), vertex.position);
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
fn timber(pale: vec3f, broad: vec4f, fine: vec4f, lit: Lit) -> vec3f {
  // Late wood and pores are darker and redder, so they absorb like a deeper layer of the same stain.
  let grain = dot(broad, vec4f(0.72, 0.26, 0.6, 0.0)) + dot(fine, vec4f(0.0, 0.6, 0.0, 0.9)) - 0.93;
  let albedo = pale * exp(-grain * vec3f(0.55, 0.78, 1.05));
  let grazing = pow(1.0 - saturate(dot(lit.normal, lit.view)), 4.0);
  let satin = 0.3 * lit.key * pow(lit.halfway, 20.0) + 0.3 * grazing * lit.around.a * studio.sky_colour;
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

// The colour of the sand that has stuck to wood, and how much of this pixel it covers. It gathers in patches: on a
// tool's working part, and low on the tray's walls.
fn stuck_sand(prop: Prop) -> vec4f {
  const SPECK_CM = 0.06;
  const PATCH_CM = 1.7;
  const WORKING_REACH_CM = 7.0;
  let is_inside = step(dot(prop.normal.xz, prop.place.xz), 0.0);
  let on_tray = 1.3 * is_inside * ramp(1.7, 0.3, prop.place.y);
  let on_tool = 1.2 * step(abs(prop.place.z), WORKING_REACH_CM) * ramp(4.0, 2.0, prop.place.y);
  let patches = roll_dice(prop.place, PATCH_CM, 1.5);
  let dustiness = select(on_tool, on_tray, prop.finish == BIRCH) * ramp(-0.12, 0.25, patches.x);
  let dice = roll_dice(prop.place, SPECK_CM, 0.0);
  let shares = exp2(9.0 * patches.yzwx + vec4f(0.0, 0.0, 0.0, 1.0));
  let cover = 0.1 * dustiness + ramp(0.0, 0.07, dice.x - 0.46 + 0.24 * dustiness) * saturate(3.0 * dustiness);
  return vec4f(sand_colour(shares / dot(shares, vec4f(1.0))) * (0.9 + dice.y), saturate(cover));
}

// The tray's wall is four boards, mitred at the corners.
struct Joinery {
  // From 0 to 1, and different for each board.
  board: f32,
  glue_line: f32,
}

fn find_joinery(prop: Prop) -> Joinery {
  const GLUE_CM = 0.012;
  let is_floor = prop.place.y == 0.0 && prop.normal.y > 0.9;
  if (prop.finish != BIRCH || is_floor) {
    return Joinery(0.0, 0.0);
  }
  let beyond = abs(prop.place.xz) - TRAY_HALF_CM;
  let edge = 0.8 * pixel_width(prop.position);
  let board = select(0.3 + 0.3 * sign(prop.place.z), 0.62 + 0.33 * sign(prop.place.x), beyond.x > beyond.y);
  let glue_line = saturate(2.0 * GLUE_CM / edge) * ramp(GLUE_CM + edge, 0.0, 0.7 * abs(beyond.x - beyond.y));
  return Joinery(board, glue_line);
}

@fragment
fn fs_main(prop: Prop) -> @location(0) vec4f {
  const FINER = vec2f(4.0, 1.3);
  // An anisotropic filter can take llvmpipe minutes over one frame. A finer level than usual keeps slanting wood sharp
  // without one.
  const SHARPER = 0.5;
  let plank = prop.texture_cm / WOOD_TILE_CM;
  let across = SHARPER * dpdx(plank);
  let down = SHARPER * dpdy(plank);
  let joinery = find_joinery(prop);
  let broad = textureSampleGrad(wood, tiling_sampler, plank + joinery.board, across, down);
  let fine = textureSampleGrad(wood, tiling_sampler, plank * FINER, across * FINER, down * FINER);

  // Sanding leaves the late wood proud, and the pores open.
  let ridges = select(0.0, 0.22, prop.finish == BIRCH || prop.finish == BEECH) * (fine.g + broad.g + broad.r - 1.2);
  let normal = normalize(prop.normal + ridges * vec3f(-0.5, 0.7, 0.5));
  let view = normalize(studio.eye - prop.position);
  let shade = shade_at(prop.position, prop.clip.xy);
  let key = saturate(dot(normal, studio.towards_key)) * key_light(prop.position, shade.key);
  let around = vec4f(colour_around(prop.position, normal), shade.sky);
  let halfway = saturate(dot(normal, normalize(view + studio.towards_key)));
  let lit = Lit(prop.position, normal, view, key, around, halfway);

  var light: vec3f;
  if (prop.finish == BIRCH || prop.finish == BEECH) {
    let stuck = stuck_sand(prop);
    let birch = mix(BIRCH_COLOUR * (1.0 - joinery.board * vec3f(0.05, 0.08, 0.12)), 2.9 * WALNUT_COLOUR,
                    0.45 * joinery.glue_line);
    let bare = timber(select(BEECH_COLOUR, birch, prop.finish == BIRCH), broad, fine, lit);
    light = mix(bare, matte(stuck.rgb, lit), stuck.a);
  } else if (prop.finish == PLASTIC) {
    light = plastic(prop.colour, lit);
  } else if (prop.finish == WALNUT) {
    let metal = handle_metal(prop.position, prop.texture_cm);
    light = mix(timber(WALNUT_COLOUR, broad, fine, lit), steel(prop.texture_cm, fine.g, lit), metal);
  } else {
    // Sand clings to the blade, thickly where it has been in the loaf.
    let fleck = textureSampleLevel(wood, tiling_sampler, prop.texture_cm * vec2f(0.36, 0.03), 0.0).a;
    let clinging = ramp(0.02, 0.2, fleck - 0.9 * ramp(8.0, 14.0, prop.texture_cm.y));
    light = mix(steel(prop.texture_cm, fine.g, lit), matte(sand_colour(vec4f(0.0, 0.0, 0.0, 1.0)), lit), clinging);
  }
  return vec4f(develop(light, prop.clip.xy), 1.0);
}
