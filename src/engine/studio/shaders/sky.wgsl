// How much of the sky a point sees, from the map of heights.
//#include "engine/studio/shaders/frame.wgsl"

@group(0) @binding(3) var smooth_sampler: sampler;
@group(0) @binding(6) var heights: texture_2d<f32>;

fn height_at(place: vec2f, level: f32) -> f32 {
  return textureSampleLevel(heights, smooth_sampler, place / (2.0 * studio.stage_radius) + 0.5, level).a;
}

// The angle above the level of something `reach` away, to within four degrees.
fn elevation_of(rise: f32, reach: f32) -> f32 {
  return 0.5 * PI * rise / (abs(rise) + reach);
}

// The cosine-weighted sky along one compass direction, from the level up to an elevation. `lean` is the normal's
// part along that direction and its upward part.
fn sky_up_to(elevation: f32, lean: vec2f) -> f32 {
  let rise = sin(elevation);
  return lean.x * (elevation + rise * cos(elevation)) + lean.y * rise * rise;
}

// The height map cannot see under an overhang, so a wall that leans out is judged from the nearest place in front
// of it that is open to the sky. In a crack there is none.
fn clear_of_overhang(position: vec3f, normal: vec3f) -> vec3f {
  let span = 2.0 * studio.stage_radius;
  let outwards = vec3f(normal.x, 0.0, normal.z) * ramp(0.75, 0.45, normal.y);
  for (var texels = 0.0; normal.y < 0.75 && texels < 32.0; texels = 2.0 * texels + 2.0) {
    let tried = position + outwards * (texels * span / HEIGHT_MAP_SIZE);
    if (height_at(tried.xz, 0.7) < position.y) {
      return tried;
    }
  }
  return position;
}

// The sky that is open to a point, and the sky that would be if nothing stood around it. Follows the horizon
// outwards through ever blurrier levels of the height map, along two opposite directions that `turn` chooses.
fn sky_around(position: vec3f, normal: vec3f, turn: f32) -> vec2f {
  let texel = 2.0 * studio.stage_radius / HEIGHT_MAP_SIZE;
  let origin = clear_of_overhang(position + normal * texel * 1.1, normal);
  let angle = PI * turn;
  var spoke = vec2f(cos(angle), sin(angle));
  var sky = vec2f(0.005, 0.01);
  for (var side = 0; side < 2; side++) {
    // A surface that faces down is lit from the table, but the same things hem it in.
    let lean = vec2f(dot(normal.xz, spoke), max(normal.y, 0.0));
    let lowest = elevation_of(max(-lean.x, 0.0), lean.y + 1e-4);
    var horizon = lowest;
    var reach = 2.4 * texel;
    for (var step = 0; step < 5; step++) {
      let rise = height_at(origin.xz + spoke * reach, log2(reach / texel) - 1.1) - origin.y;
      // The map cannot tell a falling piece from a wall, so one step never decides alone.
      horizon += 0.8 * max(elevation_of(rise, reach) - horizon, 0.0);
      reach *= 2.3;
    }
    sky += sky_up_to(0.5 * PI, lean) - vec2f(sky_up_to(horizon, lean), sky_up_to(lowest, lean));
    spoke = -spoke;
  }
  // The foot of a wall faces ground that is in the wall's own shade.
  let ground = height_at(origin.xz + normal.xz * 9.0 * texel, 1.5);
  let steepness = dot(normal.xz, normal.xz);
  sky.x *= 1.0 - 0.22 * steepness * ramp(20.0 * texel, 0.0, position.y - ground);
  // The steps above blur a facing wall away, and would leave a gap as bright as the open.
  let opposite = height_at(origin.xz + normal.xz * 38.0 * texel, 4.0);
  sky.x *= 1.0 - 0.6 * steepness * ramp(-8.0 * texel, 50.0 * texel, opposite - position.y);
  // Ground under something narrow, such as a leaning slab, still gets light from the sides.
  let cover = height_at(position.xz, 0.0) - position.y;
  let side_light = 0.2 * ramp(0.5, 0.9, normal.y) * ramp(15.0 * texel, 50.0 * texel, cover);
  return vec2f(max(sky.x, side_light * sky.y), sky.y);
}
