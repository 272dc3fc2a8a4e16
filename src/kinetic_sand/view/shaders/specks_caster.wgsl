// Specks, as they shade other things. For that, a plain disc will do.
//#include "kinetic_sand/view/shaders/speck_vertex.wgsl"

const DISC_RADIUS = 0.9;

struct Disc {
  @builtin(position) clip: vec4f,
  @location(0) texel: vec4f,
  @location(1) offset: vec2f,
}

@vertex
fn vs_main(vertex: SpeckVertex) -> Disc {
  const LEAST_PIXELS = 1.3;
  const RAGGED_PIXELS = 8.0;
  var speck = place_speck(vertex, LEAST_PIXELS);
  if (speck.radius == 0.0) {
    return Disc(vec4f(0.0, 0.0, -1.0, 1.0), vec4f(0.0), vec2f(0.0));
  }
  speck.corner *= DISC_RADIUS / WIDEST_OUTLINE;
  let position = corner_position(speck) + studio.pass_axis * (0.4 * speck.radius);
  let is_ragged = speck.radius > RAGGED_PIXELS * pixel_width(position);
  // What is seen of a crumb faces the viewer. Facing up, it would be shaded by the wall behind it, and pass for a hole.
  let level_axis = studio.pass_axis * vec3f(1.0, 0.0, 1.0);
  let normal = normalize(speck.normal + level_axis * (2.2 * ramp(0.04, 0.14, speck.radius)));
  let texel = caster_texel(position, select(1.0, RAGGED_NORMAL_LENGTH, is_ragged) * normal, sand_colour(speck.colour_shares));
  return Disc(studio.clip_from_world * vec4f(position, 1.0), texel, speck.corner);
}

@fragment
fn fs_main(disc: Disc) -> @location(0) vec4f {
  if (length(disc.offset) > DISC_RADIUS) {
    discard;
  }
  return disc.texel;
}
