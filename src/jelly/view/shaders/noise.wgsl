// Smooth value noise with its gradient.

const LATTICE_STEP = vec3u(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);

fn lattice_values(corners: vec4u) -> vec4f {
  const BITS_OF_TWO = vec4u(0x40000000u);
  let bits = (corners ^ (corners >> vec4u(15u))) * 0x846ca68bu;
  // As the fraction of a float from 2 to 4, which is far quicker than converting them.
  return bitcast<vec4f>((bits >> vec4u(9u)) | BITS_OF_TWO) - 3.0;
}

// Four values from -1 to 1, the same all over each cube of unit size.
fn dice_in_cell(point: vec3f) -> vec4f {
  let cell = vec3u(point + 512.0) * LATTICE_STEP;
  return lattice_values(cell.x + cell.y + cell.z + vec4u(0u, 1u, 2u, 3u) * 0x9e3779b9u);
}

// The gradient, and in w the value, from -1 to 1. Features are about one unit across.
fn noise(point: vec3f) -> vec4f {
  // Turned, so that its lattice lines up with no face of the cube.
  const TURN = mat3x3f(0.0, -0.8, -0.6, 0.8, 0.36, -0.48, 0.6, -0.48, 0.64);
  let turned = TURN * point + 512.0;
  let within = fract(turned);
  let weight = within * within * (3.0 - 2.0 * within);
  let place = vec3u(turned) * LATTICE_STEP;
  let corners = place.x + place.y + place.z + vec4u(0u, LATTICE_STEP.y, LATTICE_STEP.z, LATTICE_STEP.y + LATTICE_STEP.z);
  let low = lattice_values(corners);
  let rise = lattice_values(corners + LATTICE_STEP.x) - low;
  let edges = low + rise * weight.x;
  let faces = mix(edges.xz, edges.yw, weight.y);
  let rises = mix(rise.xz, rise.yw, weight.y);
  let slope = vec3f(mix(rises.x, rises.y, weight.z), mix(edges.y - edges.x, edges.w - edges.z, weight.z), faces.y - faces.x);
  return vec4f((slope * 6.0 * within * (1.0 - within)) * TURN, mix(faces.x, faces.y, weight.z));
}
