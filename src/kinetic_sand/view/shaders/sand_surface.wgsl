// The resting sand and the clumps, in the picture.
//#include "kinetic_sand/view/shaders/surface_vertex.wgsl"
//#include "kinetic_sand/view/shaders/sand_relief.wgsl"
//#include "kinetic_sand/view/shaders/sand_marks.wgsl"
//#include "kinetic_sand/view/shaders/sand_streaks.wgsl"

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  // With the looseness, and with how much of a knife face this is.
  @location(1) normal: vec4f,
  @location(2) grain: vec4f,
  @location(3) colour_shares: vec4f,
  @location(4) grain_x: vec3f,
  @location(5) grain_y: vec3f,
  // How far a tool has smoothed it, how far it has cracked it, and the line of its drag.
  @location(6) skin: vec4f,
}

@vertex
fn vs_main(vertex: SurfaceVertex) -> Surface {
  let placed = place_vertex(vertex);
  return Surface(studio.clip_from_world * vec4f(placed.position, 1.0), placed.position,
                 vec4f(placed.normal, placed.looseness), vec4f(placed.grain, placed.knife_face),
                 vertex.colour_shares, placed.grain_x, placed.grain_y,
                 vec4f(vertex.skin.x, placed.crazing, unpack_drag(vertex.skin.zw)));
}

// Where two colours lie mixed on top, and no tool has pressed them, they lie as crumbs. The bed, which has all four,
// has long since settled.
fn lying_looseness(surface: Surface, faces_up: f32) -> f32 {
  const BED_LOOSENESS = 0.66;
  let purity = dot(surface.colour_shares, surface.colour_shares);
  // A tool presses only what is level. Down a slope, it drags the sand loose.
  let dragged_down = ramp(0.3, 0.7, length(surface.skin.zw)) * ramp(0.93, 0.8, surface.normal.y) * ramp(0.1, 0.3, surface.normal.y);
  let lying_mixed = 0.75 * faces_up * ramp(0.9, 0.6, purity) * (1.0 - surface.skin.x) * ramp(0.6, 0.2, surface.grain.w);
  let strewn = max(lying_mixed, mix(0.8, 0.25, surface.skin.x) * dragged_down);
  return saturate(max(surface.normal.w, strewn)) * mix(1.0, BED_LOOSENESS, ramp(0.34, 0.27, purity));
}

@fragment
fn fs_main(surface: Surface) -> @location(0) vec4f {
  if (is_hidden(surface.position, surface.clip.xy)) {
    // A pixel of it can still show past the edge of a crumb, and passes for the crumb's shadow.
    return vec4f(0.7 * sand_colour(surface.colour_shares), 1.0);
  }
  let normal = normalize(surface.normal.xyz);
  let faces_up = ramp(0.25, 0.75, normal.y);
  let looseness = lying_looseness(surface, faces_up);
  let pressed = saturate(surface.skin.x) * (1.0 - looseness);
  let polish = max(saturate(surface.grain.w) * (1.0 - looseness), pressed);
  let view = normalize(studio.eye - surface.position);
  let pixel_cm = pixel_width(surface.position);
  let world_from_grain = mat3x3f(surface.grain_x, surface.grain_y, cross(surface.grain_x, surface.grain_y));
  let place = surface.grain.xyz;
  let upright = face_viewer(place, view * world_from_grain, pixel_cm);

  let bladed = (polish - pressed) * (1.0 - faces_up);
  let rolled = pressed * ramp(0.1, 0.5, length(surface.skin.zw)) * faces_up;
  // Sand of one colour has never been crumbs.
  let mixedness = ramp(0.99, 0.8, dot(surface.colour_shares, surface.colour_shares));
  // A pin or a palm leaves the grain more open than a blade does, and crumbs never quite close.
  let openness = max(looseness, 0.42 * rolled * mixedness);
  let relief = find_relief(place, upright, openness, polish - 0.45 * pressed, bladed, pixel_cm);
  var crack: Crack;
  if (surface.skin.y > 0.0) {
    crack = find_crack(place, surface.skin.y, relief.tone, pixel_cm);
  }
  let flake = find_flake(place + 0.1 * relief.tilt, rolled * mixedness);
  let tilt = world_from_grain * (relief.tilt * (1.0 + flake.seam + 1.3 * crack.side) + crack.tilt + flake.tilt);
  let grain_normal = normalize(normal + tilt - normal * dot(tilt, normal));
  let streaks = find_streaks(place, surface.skin.zw * faces_up, pixel_cm);
  // Layer lines are crisp in a wall. Anywhere else, two colours have been rubbed together.
  let mingling = max(0.5 * faces_up * (1.0 - saturate(surface.grain.w)), 0.62 * looseness);
  let shares = sort_into_streaks(surface.colour_shares, (1.0 - 0.5 * rolled) * streaks + 0.16 * flake.favour);
  let colour = pick_colour(shares, 0.13 + 0.02 * looseness, relief.dirt, mingling, upright, pixel_cm);
  let torn = find_tears(place + 0.12 * relief.tilt, surface.skin.zw * rolled, pixel_cm);
  // The floor of a print is packed hardest, and its deeper colour is all that shows the print's near edge. So are the
  // walls of a groove, but not what a pin has levelled.
  let stamped = pressed * faces_up * max(ramp(0.5, 0.1, length(surface.skin.zw)), ramp(0.985, 0.9, normal.y));
  let exposure = relief.exposure * (1.0 - 0.55 * crack.depth) * (1.0 - 0.36 * stamped) * (1.0 - max(0.3 * torn, 0.45 * flake.seam));
  let tone = relief.tone * (1.0 - 0.08 * crack.depth - 0.04 * pressed + 0.1 * pressed * (streaks.x + streaks.z) + 0.05 * flake.tone);
  let fluffiness = max(ramp(0.6, 0.95, looseness), crack.side);
  var sand = Sand(colour, tone, normal, grain_normal, exposure, relief.glint, max(pressed, 0.6 * polish), fluffiness);

  // Its plastic is smooth, and a dark seam runs round it, over which grains have been dragged.
  let from_plastic = from_dinosaur(surface.grain.xyz) + 0.12 * (relief.tone - 1.0);
  sand.exposure *= 1.0 - 0.55 * ramp(0.07, 0.0, from_plastic);
  let plastic = ramp(0.5 * pixel_cm, -0.5 * pixel_cm, from_plastic);
  if (plastic > 0.0) {
    // The cut plastic is paler than its skin, and carries the blade's lines.
    let green = mix(DINOSAUR_GREEN, vec3f(0.2, 0.6, 0.13), ramp(-0.03, -0.09, from_plastic));
    let scored = 1.0 + 0.12 * striations(place, pixel_cm);
    sand = Sand(mix(colour, green, plastic), scored, normal, normal, mix(sand.exposure, 1.0, plastic), 0.0, plastic, 0.0);
  }
  return vec4f(paint_sand(sand, surface.position, surface.clip.xy), 1.0);
}
