// What a ray sees once it has left the jelly.
//#include "jelly/view/shaders/room.wgsl"
//#include "jelly/view/shaders/ground_light.wgsl"

@group(0) @binding(5) var ground_map: texture_2d<f32>;
// The ground's light with the jelly there, over its light without. The alpha is how near a foot of jelly is.
@group(0) @binding(6) var shade_map: texture_2d<f32>;

// At full strength, the caustics under a piece would mottle it, and hide the plate.
const SHADING = 0.78;

fn shade_at(place: vec2f) -> vec3f {
  return textureSampleLevel(shade_map, smooth_sampler, to_map(place), 0.0).rgb;
}

// `blur` is a tangent, as in the room. `shading` is how much of the jelly's shadow shows.
fn ground_at(place: vec2f, blur: f32, shading: f32) -> vec3f {
  const TEXELS_PER_BLUR = 0.028;
  let level = log2(blur * TEXELS_PER_BLUR * f32(textureDimensions(ground_map).x));
  let paint = paint_at(length(place), 0.01 + blur * (0.1 + 2.0 * blur), 1.0);
  let bare = textureSampleLevel(ground_map, smooth_sampler, to_map(place), level).rgb * paint;
  return bare * pow(shade_at(place), vec3f(mix(shading, 1.0, scene.glow)));
}

fn surroundings(origin: vec3f, direction: vec3f, blur: f32, shading: f32) -> vec3f {
  if (direction.y >= 0.0) {
    return room(direction, blur);
  }
  let place = ground_hit(origin, direction);
  // What is far off is softer, or the plate's lines would look drawn on the jelly.
  let ground = ground_at(place, 0.55 * blur + 0.02 * distance(origin.xz, place), shading);
  let radius = length(place);
  // Through a dye, only its brightness tells the plate from the table, so its shaded slope is lifted.
  let is_slope = ramp(WELL_RADIUS, WELL_RADIUS + 0.15, radius) * ramp(0.03, -0.03, radius - PLATE_RADIUS);
  let lifted = ground * (1.0 + 0.33 * is_slope * ramp(0.8, 0.55, ground.r));
  return mix(lifted, walls(direction), ramp(0.9 * TABLE_RADIUS, 1.15 * TABLE_RADIUS, radius));
}

// The ground, taken as level, or the walls beyond the table.
fn level_ground_at(origin: vec3f, direction: vec3f, blur: f32) -> vec3f {
  let place = origin.xz + direction.xz * (max(origin.y, 0.0) / max(-direction.y, 1e-3));
  return mix(ground_at(place, blur, SHADING), walls(direction), ramp(0.9 * TABLE_RADIUS, 1.1 * TABLE_RADIUS, length(place)));
}

// With the ground far out of focus. Seen sharply in a wavy side, the plate's lines would look like cracks.
fn soft_surroundings(origin: vec3f, direction: vec3f, blur: f32) -> vec3f {
  if (direction.y >= 0.0) {
    return room(direction, blur);
  }
  return level_ground_at(origin, direction, 0.3);
}
