// The tray, the tools and the dinosaur, in the picture.
//#include "kinetic_sand/view/shaders/prop_vertex.wgsl"
//#include "kinetic_sand/view/shaders/hand.wgsl"
//#include "kinetic_sand/view/shaders/knife.wgsl"
//#include "kinetic_sand/view/shaders/plywood.wgsl"
//#include "engine/studio/shaders/develop.wgsl"

// See wood_texture.h.
@group(0) @binding(9) var wood: texture_2d<f32>;

const PLAIN_WOOD = vec4f(0.1, 0.5, 0.5, 0.0);
const WOOD_TILE_CM = vec2f(72.0, 12.0);

struct Prop {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) texture_cm: vec2f,
  @location(3) @interpolate(flat, either) finish: f32,
  @location(4) colour: vec4f,
  // Where it is on the model.
  @location(5) place: vec3f,
  @location(6) @interpolate(flat, either) is_tool: f32,
}

@vertex
fn vs_main(vertex: PropVertex) -> Prop {
  let placed = place_prop(vertex);
  return Prop(studio.clip_from_world * vec4f(placed.position, 1.0), placed.position, placed.normal, vertex.texture_cm,
              vertex.finish, vertex.colour * vertex.colour, vertex.position, f32(vertex.mounts.x == u32(TOOL_MOUNT)));
}

// Sand sticks to a prop in patches: on a tool's working part and low on the tray's walls, but never on the hand. Where
// it is thickest it holds together in crumbs, each of which shades the prop around it.
fn with_stuck_sand(light: vec3f, prop: Prop, lit: Lit, pixel_cm: f32) -> vec3f {
  const CRUMB_CM = 0.2;
  const SPECK_CM = 0.06;
  const PATCH_CM = 1.7;
  const WORKING_REACH_CM = 7.0;
  let is_inside = step(dot(prop.normal.xz, prop.place.xz), 0.0);
  var reach = 1.4 * is_inside * ramp(2.3, 0.3, prop.place.y) + 0.75 * ramp(0.7, 0.95, prop.normal.y);
  let place = prop.place;
  if (prop.finish != BIRCH) {
    reach = 1.1 * prop.is_tool * step(abs(place.z), WORKING_REACH_CM) * ramp(4.0, 2.0, place.y);
  }
  let patches = roll_dice(place, PATCH_CM, 1.5);
  // It clings where a tool goes into it, so that the two do not meet in a clean line.
  let above_sand_cm = abs(prop.position.y - top_at(prop.position.xz, 1.0).a);
  let clinging = ramp(0.5 + patches.y, 0.0, above_sand_cm) * prop.is_tool;
  let dustiness = max(reach * ramp(-0.12, 0.25, patches.x), 2.0 * clinging);
  let dice = roll_dice(place, SPECK_CM, 0.0);
  let shares = exp2(9.0 * patches.yzwx + vec4f(0.0, 0.0, 0.0, 1.0));
  let colour = select(1.1 * lit.around.rgb, sand_colour(shares / dot(shares, vec4f(1.0))), prop.finish == BIRCH);
  let crumb = find_grain(place + 0.12 * dice.xyz, CRUMB_CM, 0.5 * pixel_cm);
  let inside = 0.42 * (dustiness + 0.8 * crumb.tone - 0.75) - length(crumb.offset);
  let grains = 0.1 * dustiness + ramp(0.0, 0.07, dice.x - 0.47 + 0.22 * dustiness) * saturate(3.0 * dustiness);
  var sand_lit = lit;
  sand_lit.normal = normalize(lit.normal + vec3f(0.0, 0.6, 0.0) + crumb.offset + dice.yzw);
  let has_crumbs = ramp(0.0, 0.3, dustiness);
  let shaded = light * (1.0 - 0.45 * has_crumbs * ramp(-0.25, 0.0, inside));
  return mix(shaded, matte(colour * (1.0 + 0.7 * dice.y), sand_lit), saturate(grains + has_crumbs * ramp(-0.08, 0.0, inside)));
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
  // The pale wood has a quieter figure than the others.
  let is_pale = prop.finish == BIRCH;
  let is_bare_wood = is_pale || prop.finish == BEECH;
  let figure = select(1.0, 0.7, is_pale);
  let plank = prop.texture_cm / WOOD_TILE_CM;
  let broad = mix(PLAIN_WOOD, textureSampleGrad(wood, tiling_sampler, plank, across, down), board.veneer * figure);
  let fine = mix(PLAIN_WOOD, textureSampleGrad(wood, tiling_sampler, plank * FINER, across * FINER, down * FINER), figure);

  // Sanding leaves the late wood proud, and the pores open.
  let ridges = select(0.0, 0.22, is_bare_wood) * (fine.g + broad.g + broad.r - 1.2);
  var normal = normalize(prop.normal + ridges * vec3f(-0.5, 0.7, 0.5) + board.tilt);
  let steps = mat2x3f(dpdx(prop.position), dpdy(prop.position));
  let place_steps = mat2x3f(dpdx(prop.place), dpdy(prop.place));
  let texture_steps = mat2x2f(dpdx(prop.texture_cm), dpdy(prop.texture_cm));
  var reliefs_cm = vec3f(0.0);
  if (prop.finish >= GLOVE) {
    for (var tap = 0; tap < 3; tap++) {
      let aside = 0.5 * vec2f(f32(tap & 1), f32(tap >> 1u));
      reliefs_cm[tap] = hand_relief_cm(prop.finish == GLOVE, prop.place + place_steps * aside,
                                       prop.texture_cm + texture_steps * aside, pixel_width(prop.position));
    }
    let sides = mat2x3f(cross(steps[1], normal), cross(normal, steps[0]));
    let tilt = sides * (2.0 * (reliefs_cm.yz - reliefs_cm.x)) / dot(steps[0], sides[0]);
    // Where the glove is folded or crushed, the slope has no bound, and would sparkle.
    normal = normalize(normal - tilt / (1.0 + 3.0 * dot(tilt, tilt)));
  }
  let view = normalize(studio.eye - prop.position);
  let shade = shade_at(prop.position, prop.clip.xy);
  let key = saturate(dot(normal, studio.towards_key)) * key_light(prop.position, shade.key);
  // Where the glove is stretched, its normal leans into it, and it would shade itself in a blot.
  let sky = select(shade.sky, 0.65 + 0.35 * shade.sky, prop.finish == GLOVE);
  let around = vec4f(colour_around(prop.position, normal), sky);
  let halfway = saturate(dot(normal, normalize(view + studio.towards_key)));
  let lit = Lit(prop.position, normal, view, key, around, halfway);

  var light: vec3f;
  if (is_pale) {
    light = timber(BIRCH_COLOUR * board.stain, broad, fine, lit);
  } else if (prop.finish == BEECH) {
    let end_grain = prop.colour.a;
    let bare = timber(worn_beech(prop.place, prop.texture_cm, end_grain), broad, fine, lit);
    light = mix(varnished(bare, fine, lit), bare, end_grain);
  } else if (prop.finish == PLASTIC) {
    light = plastic(prop.colour.rgb, prop.place, lit);
  } else if (prop.finish == GLOVE) {
    light = nitrile(lit);
  } else if (prop.finish == KNIT) {
    light = wool(prop.place, reliefs_cm.x, lit);
  } else if (prop.finish == WALNUT) {
    light = knife_handle(prop.place, prop.texture_cm.y, broad, fine, lit);
  } else {
    light = knife_blade(prop.place, lit);
  }
  if (is_bare_wood || prop.finish == PLASTIC) {
    light = with_stuck_sand(light, prop, lit, pixel_width(prop.position));
  }
  return vec4f(develop(light, prop.clip.xy), 1.0);
}
