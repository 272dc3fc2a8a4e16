// The tray, the tools and the dinosaur, in the picture.
//#include "kinetic_sand/view/shaders/prop_vertex.wgsl"
//#include "kinetic_sand/view/shaders/knife.wgsl"
//#include "kinetic_sand/view/shaders/plywood.wgsl"
//#include "engine/studio/shaders/develop.wgsl"

// See wood_texture.h.
@group(0) @binding(9) var wood: texture_2d<f32>;

const BEECH_COLOUR = vec3f(0.66, 0.42, 0.22);
const MAPLE_COLOUR = vec3f(0.84, 0.6, 0.37);
const PLAIN_WOOD = vec4f(0.1, 0.5, 0.5, 0.0);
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

// The colour of the sand that has stuck to wood, and how much of this pixel it covers. It gathers in patches: on a
// tool's working part, and low on the tray's walls.
fn stuck_sand(prop: Prop) -> vec4f {
  const SPECK_CM = 0.06;
  const PATCH_CM = 1.7;
  const WORKING_REACH_CM = 7.0;
  let is_inside = step(dot(prop.normal.xz, prop.place.xz), 0.0);
  let on_tray = 1.4 * is_inside * ramp(2.3, 0.3, prop.place.y) + 0.75 * ramp(0.7, 0.95, prop.normal.y);
  // It never sticks to the hand.
  let is_working_part = prop.finish == BEECH && abs(prop.place.z) < WORKING_REACH_CM;
  let on_tool = select(0.0, 1.1 * ramp(4.0, 2.0, prop.place.y), is_working_part);
  let patches = roll_dice(prop.place, PATCH_CM, 1.5);
  let dustiness = select(on_tool, on_tray, prop.finish == BIRCH) * ramp(-0.12, 0.25, patches.x);
  let dice = roll_dice(prop.place, SPECK_CM, 0.0);
  let shares = exp2(9.0 * patches.yzwx + vec4f(0.0, 0.0, 0.0, 1.0));
  let cover = 0.1 * dustiness + ramp(0.0, 0.07, dice.x - 0.46 + 0.24 * dustiness) * saturate(3.0 * dustiness);
  return vec4f(sand_colour(shares / dot(shares, vec4f(1.0))) * (0.9 + dice.y), saturate(cover));
}

@fragment
fn fs_main(prop: Prop) -> @location(0) vec4f {
  const FINER = vec2f(4.0, 1.3);
  // An anisotropic filter can take llvmpipe minutes over one frame. A finer level than usual keeps slanting wood sharp
  // without one.
  const SHARPER = 0.5;
  let across = SHARPER * dpdx(prop.texture_cm) / WOOD_TILE_CM;
  let down = SHARPER * dpdy(prop.texture_cm) / WOOD_TILE_CM;
  var board = Plywood(vec3f(1.0), 1.0, vec3f(0.0));
  if (prop.finish == BIRCH) {
    board = plywood_at(prop.place, pixel_width(prop.position));
  }
  // The pale woods have a quieter figure than the others.
  let is_pale = prop.finish == BIRCH || prop.finish == MAPLE;
  let is_bare_wood = is_pale || prop.finish == BEECH;
  let figure = select(1.0, 0.7, is_pale);
  let plank = prop.texture_cm / WOOD_TILE_CM;
  let broad = mix(PLAIN_WOOD, textureSampleGrad(wood, tiling_sampler, plank, across, down), board.veneer * figure);
  let fine = mix(PLAIN_WOOD, textureSampleGrad(wood, tiling_sampler, plank * FINER, across * FINER, down * FINER), figure);

  // Sanding leaves the late wood proud, and the pores open.
  let ridges = select(0.0, 0.22, is_bare_wood) * (fine.g + broad.g + broad.r - 1.2);
  let normal = normalize(prop.normal + ridges * vec3f(-0.5, 0.7, 0.5) + board.tilt);
  let view = normalize(studio.eye - prop.position);
  let shade = shade_at(prop.position, prop.clip.xy);
  let key = saturate(dot(normal, studio.towards_key)) * key_light(prop.position, shade.key);
  let around = vec4f(colour_around(prop.position, normal), shade.sky);
  let halfway = saturate(dot(normal, normalize(view + studio.towards_key)));
  let lit = Lit(prop.position, normal, view, key, around, halfway);

  var light: vec3f;
  if (is_bare_wood) {
    let stuck = stuck_sand(prop);
    let pale = select(MAPLE_COLOUR * prop.colour, BIRCH_COLOUR * board.stain, prop.finish == BIRCH);
    var bare = timber(select(BEECH_COLOUR, pale, is_pale), broad, fine, lit);
    if (prop.finish != BIRCH) {
      bare = varnished(bare, fine, lit);
    }
    light = mix(bare, matte(stuck.rgb, lit), stuck.a);
  } else if (prop.finish == PLASTIC) {
    light = plastic(prop.colour, lit);
  } else if (prop.finish == WALNUT) {
    light = knife_handle(prop.place, prop.texture_cm.y, broad, fine, lit);
  } else {
    light = knife_blade(prop.place, lit);
  }
  return vec4f(develop(light, prop.clip.xy), 1.0);
}
