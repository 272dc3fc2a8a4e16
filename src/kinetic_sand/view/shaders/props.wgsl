// The tray and the knife, in the picture.
//#include "kinetic_sand/view/shaders/prop_vertex.wgsl"
//#include "engine/studio/shaders/lighting.wgsl"
//#include "engine/studio/shaders/develop.wgsl"

// See wood_texture.h.
@group(0) @binding(9) var wood: texture_2d<f32>;
@group(0) @binding(10) var wood_sampler: sampler;

const WALNUT_COLOUR = vec3f(0.16, 0.075, 0.036);
const STEEL_COLOUR = vec3f(0.6, 0.62, 0.66);
const WOOD_TILE_CM = vec2f(72.0, 12.0);

struct Prop {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) texture_cm: vec2f,
  @location(3) @interpolate(flat, either) finish: f32,
}

@vertex
fn vs_main(vertex: PropVertex) -> Prop {
  let position = place_prop(vertex, vec4f(vertex.position, 1.0));
  let normal = place_prop(vertex, vec4f(vertex.normal, 0.0));
  return Prop(studio.clip_from_world * vec4f(position, 1.0), position, normal, vertex.texture_cm, vertex.finish);
}

// What a mirror at `position` shows: the top of the nearest thing that the ray meets, or the studio.
fn mirrored(position: vec3f, ray: vec3f) -> vec3f {
  let span = 2.0 * studio.stage_radius;
  let softbox = smoothstep(0.75, 0.98, dot(ray, studio.towards_key));
  var seen = mix(1.15 * studio.ground_colour, 1.6 * studio.sky_colour + 3.0 * softbox * studio.key_colour, smoothstep(-0.35, 0.1, ray.y));
  for (var reach = 9.0; reach > 0.3; reach *= 0.62) {
    let point = position + ray * reach;
    let found = textureSampleLevel(heights, smooth_sampler, point.xz / span + 0.5, 1.5);
    seen = mix(seen, mix(found.rgb, vec3f(0.6), 0.25), smoothstep(-0.3 * reach, 0.1 * reach, found.a - point.y));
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
  let in_joint = smoothstep(edge, -edge, abs(round_corner) - REACH_CM);
  let to_finger_edge = (0.5 - abs(fract(fingers) - 0.5)) * FINGER_CM;
  let past_tip = round_corner - side * REACH_CM;
  let board = select(1.5 + 0.5 * sign(position.z), 3.5 + 0.5 * sign(position.x), past_tip > 0.0);
  let seam = max(smoothstep(0.008 + edge, 0.0, to_finger_edge) * in_joint, smoothstep(0.008 + edge, 0.0, abs(past_tip)));
  return Joinery(board, in_joint * smoothstep(-0.9, 0.5, side * round_corner), seam);
}

// From the nearest of the handle's three rivets, in radii. Its texture is stretched to twice its length.
fn from_rivet(texture_cm: vec2f) -> vec2f {
  const FIRST_CM = 16.0;
  const SPACING_CM = 3.1;
  const RADIUS_CM = 0.25;
  let along = texture_cm.x / 2.0 - FIRST_CM;
  return vec2f(along - SPACING_CM * clamp(round(along / SPACING_CM), 0.0, 2.0), texture_cm.y) / RADIUS_CM;
}

@fragment
fn fs_main(prop: Prop) -> @location(0) vec4f {
  let rivet = select(vec2f(1.0), from_rivet(prop.texture_cm), prop.finish == WALNUT);
  let is_rivet = length(rivet) < 1.0;
  let dome = (scene.world_from_knife * vec4f(rivet.y, rivet.x, 0.0, 0.0)).xyz;
  let normal = normalize(prop.normal + select(0.0, 0.55, is_rivet) * dome);
  let view = normalize(studio.eye - prop.position);
  let shade = shade_at(prop.position, prop.clip.xy);
  let around = vec4f(colour_around(prop.position, normal), shade.sky);
  var joinery = Joinery(0.0, 0.0, 0.0);
  if (prop.finish == BIRCH) {
    joinery = tray_joinery(prop.position);
  }
  // Each board is cut from its own part of the texture. The gradients are those from before that jump.
  let plank = prop.texture_cm / WOOD_TILE_CM;
  let on_board = plank + joinery.board * vec2f(0.37, 0.29);
  const FINER = vec2f(5.0, 2.7);
  let broad = textureSampleGrad(wood, wood_sampler, on_board, dpdx(plank), dpdy(plank));
  let fine = textureSampleGrad(wood, wood_sampler, on_board * FINER, dpdx(plank) * FINER, dpdy(plank) * FINER);
  let fleck = textureSample(wood, wood_sampler, prop.texture_cm * vec2f(0.36, 0.03)).a;
  let key = saturate(dot(normal, studio.towards_key)) * key_light(prop.position, shade.key);
  let halfway = saturate(dot(normal, normalize(view + studio.towards_key)));

  var light: vec3f;
  if (prop.finish == STEEL || is_rivet) {
    let brushing = 0.9 + 0.2 * fine.g;
    let reflection = mirrored(prop.position, reflect(-view, normal));
    // Brushed steel draws a light out into a band across its scratches.
    let off_band = prop.texture_cm.y + 9.0 * prop.texture_cm.x + 6.0 * view.x * view.z - 11.9;
    let highlight = 1.25 * exp(-1.6 * off_band * off_band) + 2.0 * pow(halfway, 16.0);
    light = STEEL_COLOUR * brushing * (reflection * (0.5 + 0.55 * around.a) + key * highlight);
    // Sand clings to the blade, thickly where it has been in the loaf.
    let clinging = select(smoothstep(0.0, 0.15, fleck - 0.9 * smoothstep(8.0, 14.0, prop.texture_cm.y) - 0.02), 0.0, is_rivet);
    let clung = sand_colour(vec4f(0.0, 0.0, 0.0, 1.0));
    light = mix(light, clung * (key + soft_light(normal, clung, around)), clinging);
  } else {
    let pale = select(WALNUT_COLOUR, BIRCH_COLOUR, prop.finish == BIRCH);
    // Late wood and pores are darker and redder, so they absorb like a deeper layer of the same stain.
    let grain = 0.72 * broad.r + 0.26 * (broad.g - 0.5) + 0.4 * (fine.g - 0.5) + 0.6 * (broad.b - 0.5) + 0.6 * fine.a;
    let stain = grain + 0.55 * joinery.seam + joinery.end_grain * (0.3 + 0.5 * fine.g) + 0.09 * sin(2.4 * joinery.board) - 0.18;
    let albedo = pale * exp(-stain * vec3f(0.42, 0.62, 0.9));
    let grazing = pow(1.0 - saturate(dot(normal, view)), 4.0);
    let satin = (0.5 + fine.g) * (0.2 * key * pow(halfway, 26.0) + 0.14 * grazing * around.a * studio.sky_colour);
    light = albedo * (key + soft_light(normal, albedo, around) + glow(albedo, around, key)) + satin;
  }
  return vec4f(develop(light, prop.clip.xy), 1.0);
}
