// Places a corner of a speck: a triangle that faces the viewer, with a crumb or a cluster of grains drawn in it.
//#include "kinetic_sand/view/shaders/spreading.wgsl"

// Mirrors `SpeckVertex` in specks.h.
struct SpeckVertex {
  @location(0) position: vec3f,
  // The normal of what it lies on, then its radius as a share of the largest.
  @location(1) normal: vec4f,
  // Its colour, its look, which corner this is with its `SpeckPlace` above it, and how far it falls while the shutter
  // is open.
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
const LARGEST_SPECK_CM = 0.32;
const LONGEST_BLUR_CM = 0.5;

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

// One with a radius under `least_pixels` is not worth drawing, and is given none.
fn place_speck(vertex: SpeckVertex, least_pixels: f32) -> Speck {
  var speck: Speck;
  let least_radius = least_pixels * studio.focus_distance * studio.pixel_angle;
  if (vertex.normal.w * LARGEST_SPECK_CM < least_radius) {
    return speck;
  }
  speck.radius = vertex.normal.w * LARGEST_SPECK_CM;
  if (vertex.anchor >= 0.0) {
    speck.centre = squash_loaf(vertex.position);
    speck.normal = normalize(vertex.normal.xyz);
    speck.radius *= risen(vertex.anchor);
  } else {
    let clump = load_clump(u32(-vertex.anchor) - 1u);
    speck.centre = clump.offset + clump.shape * vertex.position;
    speck.normal = clump_normal(clump, vertex.normal.xyz);
    let place = (vertex.tags.z >> 2u) & 3u;
    // What lies at a slab's foot is pushed along the bed, not into it.
    speck.centre.y = select(speck.centre.y, vertex.position.y, place == GROUND);
    speck.radius *= presence_on(clump, place) * (1.0 - clump.sunk);
  }
  speck.centre = spread_out(speck.centre);
  speck.radius *= ramp(0.9, 0.3, scene.flattened);
  let is_round_the_back = dot(speck.normal, studio.pass_axis) < -0.55;
  if (is_round_the_back || speck.radius < least_radius) {
    speck.radius = 0.0;
  }
  let own_colour = vec4f(vec4u(vertex.tags.x) == vec4u(0u, 1u, 2u, 3u));
  speck.colour_shares = select(own_colour, vec4f(0.25), vertex.tags.x == MIXED);
  // The triangle around a circle a little larger than the speck, whose outline is uneven.
  let angle = 2.0 * PI / 3.0 * f32(vertex.tags.z & 3u);
  speck.corner = 2.0 * WIDEST_OUTLINE * vec2f(cos(angle), sin(angle));
  speck.right = normalize(cross(vec3f(0.0, 1.0, 0.001), studio.pass_axis));
  speck.top = cross(studio.pass_axis, speck.right);
  speck.stretch = 1.0 + LONGEST_BLUR_CM * f32(vertex.tags.w) / 255.0 / max(2.0 * speck.radius, 0.05);
  return speck;
}

fn corner_position(speck: Speck) -> vec3f {
  return speck.centre + speck.radius * (speck.right * speck.corner.x + speck.top * speck.corner.y);
}
