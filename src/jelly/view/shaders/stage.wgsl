// The shape of the plate and the table, as in sim/stage.h, and the maps that lie on them.
//#include "jelly/view/shaders/scene.wgsl"

const WELL_RADIUS = 0.92;
const PLATE_RADIUS = 1.42;
const RIM_HEIGHT = 0.17;
const TABLE_HEIGHT = -0.07;
const TABLE_RADIUS = 3.6;
// The maps have their finest texels within about this distance of the middle.
const MAP_FOCUS = 2.0;
// Of the light on the bare plate, the window's share.
const KEY_SHARE = 0.61;

fn plate_height(radius: f32) -> f32 {
  let out = saturate((radius - WELL_RADIUS) / (PLATE_RADIUS - WELL_RADIUS));
  return RIM_HEIGHT * (0.6 * ramp(0.0, 0.6, out) + 0.4 * out * out);
}

fn ground_height(place: vec2f) -> f32 {
  let radius = length(place);
  return select(TABLE_HEIGHT, plate_height(radius), radius < PLATE_RADIUS);
}

// Along the table's grain, and across it.
fn along_boards(place: vec2f) -> vec2f {
  return place * mat2x2f(0.6, -0.8, 0.8, 0.6);
}

fn to_map(place: vec2f) -> vec2f {
  return 0.5 + 0.5 * place * inverseSqrt(place * place + MAP_FOCUS * MAP_FOCUS);
}

fn from_map(uv: vec2f) -> vec2f {
  let centred = 2.0 * uv - 1.0;
  return MAP_FOCUS * centred * inverseSqrt(max(1.0 - centred * centred, vec2f(1e-3)));
}

fn map_clip(place: vec2f) -> vec4f {
  return vec4f((2.0 * to_map(place) - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}

// Where a point's shadow falls, on the level of the plate's well.
fn cast_down(position: vec3f) -> vec2f {
  return position.xz - TOWARDS_KEY.xz * (position.y / TOWARDS_KEY.y);
}

// Where a ray that is going down meets the plate or the table.
fn ground_hit(origin: vec3f, direction: vec3f) -> vec2f {
  let run = direction.xz / max(-direction.y, 1e-3);
  let level_with_rim = origin.xz + run * max(origin.y - RIM_HEIGHT, 0.0);
  if (length(level_with_rim) > PLATE_RADIUS) {
    return origin.xz + run * max(origin.y - TABLE_HEIGHT, 0.0);
  }
  // Halving the height finds the plate, whose slope is too steep for a plain iteration at low angles.
  var height = 0.5 * RIM_HEIGHT;
  var stride = 0.25 * RIM_HEIGHT;
  for (var round = 0; round < 5; round++) {
    let above = height - plate_height(length(origin.xz + run * max(origin.y - height, 0.0)));
    height -= clamp(above, -stride, stride);
    stride *= 0.6;
  }
  return origin.xz + run * max(origin.y - height, 0.0);
}
