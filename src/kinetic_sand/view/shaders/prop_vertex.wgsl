// Places a vertex of the tray or the knife.
//#include "kinetic_sand/view/shaders/scene.wgsl"

// Mirrors `PropVertex` in props.h.
struct PropVertex {
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) texture_cm: vec2f,
  @location(3) finish: f32,
}

// Mirrors `Finish` in props.h.
const BIRCH = 0.0;
const WALNUT = 1.0;
const STEEL = 2.0;

const BIRCH_COLOUR = vec3f(0.82, 0.625, 0.42);

// Everything that is not birch is part of the knife.
fn place_prop(vertex: PropVertex, vector: vec4f) -> vec3f {
  return select(scene.world_from_knife * vector, vector, vertex.finish == BIRCH).xyz;
}
