// Places a corner of a speck: a triangle that faces the viewer, with a crumb or a cluster of grains drawn in it.
//#include "kinetic_sand/view/shaders/spreading.wgsl"
//#include "kinetic_sand/view/shaders/pose.wgsl"

// Mirrors `SpeckVertex` in specks.h.
struct SpeckVertex {
  @location(0) position: vec3f,
  // The normal of what it lies on, then its radius as a share of the largest.
  @location(1) normal: vec4f,
  // Its look, the byte of bit fields that `unpack_tags` reads, and the low and high bytes of its column or its blur.
  @location(2) tags: vec4u,
  // When the sand under it landed, or minus one more than its clump.
  @location(3) anchor: f32,
}

// In radii.
const WIDEST_OUTLINE = 1.2;
const MIXED = 4u;
// Mirror `SpeckPlace` in specks.h.
const CRACK = 1u;
const GROUND = 2u;
const FREE = 3u;
const LARGEST_SPECK_CM = 0.32;
const LONGEST_BLUR_CM = 0.5;

struct Tags {
  colour: u32,
  corner: u32,
  place: u32,
  is_moving: bool,
  column_or_blur: u32,
}

fn unpack_tags(tags: vec4u) -> Tags {
  return Tags(tags.y & 7u, (tags.y >> 3u) & 3u, (tags.y >> 5u) & 3u, tags.y >= 128u, tags.z + 256u * tags.w);
}

struct Speck {
  centre: vec3f,
  normal: vec3f,
  radius: f32,
  colour_shares: vec4f,
  // Where this corner is, in radii, along `right` and `top`.
  corner: vec2f,
  right: vec3f,
  top: vec3f,
  // How many times as long as it is wide its motion makes it.
  stretch: f32,
}

fn presence_on(clump: Clump, place: u32) -> f32 {
  if (place == GROUND) {
    return ramp(0.85, 0.6, max(clump.crack, 4.0 * clump.wear)) * (1.0 - clump.aloft);
  }
  return max(ramp(0.1, 0.7, clump.wear), select(0.0, ramp(0.05, 0.5, clump.crack), place == CRACK));
}

fn pose_on_resting_sand(vertex: SpeckVertex, tags: Tags) -> Posed {
  const HIGHEST_FOOT_CM = 1.2;
  if (tags.place == FREE) {
    return Posed(vertex.position, vertex.normal.xyz);
  }
  var posed = pose_in_column(vertex.position, vertex.normal.xyz, tags.column_or_blur, tags.is_moving);
  // What lies at a slab's foot is pushed along the bed, not into it.
  if (tags.place == GROUND && vertex.position.y < HIGHEST_FOOT_CM) {
    posed.position.y = vertex.position.y;
  }
  return posed;
}

// One with a radius under `least_pixels` is not worth drawing, and is given none.
fn place_speck(vertex: SpeckVertex, least_pixels: f32) -> Speck {
  var speck: Speck;
  let least_radius = least_pixels * studio.focus_distance * studio.pixel_angle;
  if (vertex.normal.w * LARGEST_SPECK_CM < least_radius) {
    return speck;
  }
  speck.radius = vertex.normal.w * LARGEST_SPECK_CM;
  let tags = unpack_tags(vertex.tags);
  if (vertex.anchor >= 0.0) {
    let posed = pose_on_resting_sand(vertex, tags);
    speck.centre = squash_loaf(posed.position);
    speck.normal = normalize(posed.normal);
    speck.radius *= risen(vertex.anchor);
  } else {
    let clump = load_clump(u32(-vertex.anchor) - 1u);
    speck.centre = clump.offset + clump.shape * vertex.position;
    speck.normal = clump_normal(clump, vertex.normal.xyz);
    speck.centre.y = select(speck.centre.y, vertex.position.y, tags.place == GROUND);
    speck.radius *= presence_on(clump, tags.place) * (1.0 - clump.sunk);
  }
  speck.centre = spread_out(speck.centre);
  speck.radius *= ramp(0.9, 0.3, scene.flattened);
  let is_round_the_back = dot(speck.normal, studio.pass_axis) < -0.55;
  if (is_round_the_back || speck.radius < least_radius) {
    speck.radius = 0.0;
  }
  let own_colour = vec4f(vec4u(tags.colour) == vec4u(0u, 1u, 2u, 3u));
  speck.colour_shares = select(own_colour, vec4f(0.25), tags.colour == MIXED);
  // The triangle around a circle a little larger than the speck, whose outline is uneven.
  let angle = 2.0 * PI / 3.0 * f32(tags.corner);
  speck.corner = 2.0 * WIDEST_OUTLINE * vec2f(cos(angle), sin(angle));
  speck.right = normalize(cross(vec3f(0.0, 1.0, 0.001), studio.pass_axis));
  speck.top = cross(studio.pass_axis, speck.right);
  let blur = select(0.0, f32(tags.column_or_blur) / 255.0, tags.place == FREE);
  speck.stretch = 1.0 + LONGEST_BLUR_CM * blur / max(2.0 * speck.radius, 0.05);
  return speck;
}

fn corner_position(speck: Speck) -> vec3f {
  return speck.centre + speck.radius * (speck.right * speck.corner.x + speck.top * speck.corner.y);
}
