// Places a vertex of the tray, a tool or the dinosaur.
//#include "kinetic_sand/view/shaders/scene.wgsl"

// Mirrors `PropVertex` in props.h.
struct PropVertex {
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) texture_cm: vec2f,
  @location(3) finish: f32,
  @location(4) colour: vec4f,
  @location(5) mounts: vec4u,
  @location(6) mount_shares: vec4f,
}

// Mirrors `Finish` in props.h.
const BIRCH = 0.0;
const WALNUT = 1.0;
const STEEL = 2.0;
const BEECH = 3.0;
const PLASTIC = 4.0;
const GLOVE = 5.0;
const KNIT = 6.0;

const BIRCH_COLOUR = vec3f(0.86, 0.67, 0.46);

struct Placed {
  position: vec3f,
  normal: vec3f,
}

fn place_prop(vertex: PropVertex) -> Placed {
  const FLESH_CM = 0.45;
  let shares = vertex.mount_shares.xyz / dot(vertex.mount_shares.xyz, vec3f(1.0));
  let nearest = scene.mounts[vertex.mounts.x];
  let mount = nearest * shares.x + scene.mounts[vertex.mounts.y] * shares.y + scene.mounts[vertex.mounts.z] * shares.z;
  let normal = (mount * vec4f(vertex.normal, 0.0)).xyz;
  // A blend of turns pinches a bent knuckle by as much as it shortens the normal.
  let pinch_cm = FLESH_CM * (length(nearest * vec4f(vertex.normal, 0.0)) - length(normal));
  return Placed((mount * vec4f(vertex.position, 1.0)).xyz + normalize(normal) * pinch_cm, normal);
}
