// Places a vertex of the tray, a tool or the dinosaur.
//#include "kinetic_sand/view/shaders/scene.wgsl"

// Mirrors `PropVertex` in props.h.
struct PropVertex {
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) texture_cm: vec2f,
  @location(3) finish: f32,
  @location(4) colour_and_mount: vec4u,
}

// Mirrors `Finish` in props.h.
const BIRCH = 0.0;
const WALNUT = 1.0;
const STEEL = 2.0;
const BEECH = 3.0;
const PLASTIC = 4.0;
const MAPLE = 5.0;

const BIRCH_COLOUR = vec3f(0.86, 0.67, 0.46);

fn place_prop(vertex: PropVertex, vector: vec4f) -> vec3f {
  return (scene.mounts[vertex.colour_and_mount.w] * vector).xyz;
}

fn plastic_colour(vertex: PropVertex) -> vec3f {
  let root = vec3f(vertex.colour_and_mount.xyz) / 255.0;
  return root * root;
}
