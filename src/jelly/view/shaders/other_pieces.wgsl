// How other pieces tint a ray that passes through them. They are taken as linearly bent, and do not deflect it.
//#include "jelly/view/shaders/dye.wgsl"

// Marches from `start` until the surface is reached, and returns how far it went and the slope there.
fn approach(body: Body, start: vec3f, direction: vec3f, limit: f32) -> vec2f {
  let scale = 1.0 / length(direction);
  var travelled = 0.0;
  var field = vec4f(0.0);
  for (var count = 0; count < 6; count++) {
    field = field_at(body, start + direction * travelled);
    let facing = max(-dot(field.xyz, direction) * scale, 0.55);
    travelled = max(travelled + field.w * scale / facing, 0.0);
    if (travelled > limit) {
      break;
    }
  }
  return vec2f(travelled, abs(dot(field.xyz, direction)) * scale);
}

fn through_piece(index: i32, origin: vec3f, direction: vec3f) -> vec3f {
  let body = body_of(index);
  let start = body.rest_centre + pieces.all[index].undeformation * (origin - body.centre);
  let heading = pieces.all[index].undeformation * direction + vec3f(1e-6);
  let to_low = (body.low - start) / heading;
  let to_high = (body.high - start) / heading;
  let nears = min(to_low, to_high);
  let fars = max(to_low, to_high);
  let near = max(max(nears.x, nears.y), max(nears.z, 0.0));
  let far = min(min(fars.x, fars.y), fars.z);
  if (near >= far) {
    return vec3f(1.0);
  }
  let front = approach(body, start + heading * near, heading, far - near);
  let back = approach(body, start + heading * far, -heading, far - near);
  let thickness = max(far - near - front.x - back.x, 0.0);
  // Light that meets a face at a slant is mostly turned away, which outlines the piece.
  let slant = ramp(0.7, 0.15, min(front.y, back.y)) * ramp(0.0, 0.07, thickness);
  return tint(colour_at(body, start + heading * (near + front.x + 0.3 * thickness)), thickness * (1.0 + slant)) * (1.0 - 0.28 * slant);
}

// Only the nearest count, up to `most` and to three. Choosing them first and marching after keeps neighbouring pixels in step on a GPU.
fn through_other_pieces(origin: vec3f, direction: vec3f, own: i32, most: i32) -> vec3f {
  // A key is how far off a piece is, ahead and aside, in thousandths, times this, plus its index.
  const PLACES = 64;
  const NONE = 1 << 30u;
  var nearest = vec3i(NONE);
  for (var index = 0; index < scene.piece_count; index++) {
    let offset = pieces.all[index].centre - origin;
    let ahead = max(dot(offset, direction), 0.0);
    let room = square(pieces.all[index].radius) + ahead * ahead - dot(offset, offset);
    if (index != own && room > 0.0) {
      let key = i32(1000.0 * (ahead + 3.0 * length(offset - direction * ahead))) * PLACES + index;
      nearest = min(nearest, max(vec3i(0, nearest.xy), vec3i(key)));
    }
  }
  var passed = vec3f(1.0);
  for (var count = 0; count < min(most, scene.crossings - 1) && nearest.x != NONE; count++) {
    passed *= through_piece(nearest.x % PLACES, origin, direction);
    nearest = vec3i(nearest.yz, NONE);
  }
  return passed;
}

// The share of the room's light that reaches a point of a surface past the pieces around it, each taken as a ball.
fn openness_at(position: vec3f, normal: vec3f, own: i32) -> f32 {
  var hidden = 0.0;
  for (var index = 0; index < scene.piece_count; index++) {
    let offset = pieces.all[index].centre - position;
    let size = min(square(0.62 * pieces.all[index].radius) / dot(offset, offset), 1.0);
    hidden += select(size * saturate(0.15 + dot(normalize(offset), 0.6 * normal + 0.5 * UP)), 0.0,
                     index == own || index == pieces.all[own].partner);
  }
  return 0.4 + 0.6 * exp(-1.3 * hidden);
}

// In Glow mode, what jelly that passes this share of light gives off.
fn glow_of(passed: vec3f) -> vec3f {
  return scene.glow * passed * (1.0 - least_primary(passed));
}
