// A piece's shape and its bending, read from the textures that piece_textures.cpp fills.
//#include "jelly/view/shaders/scene.wgsl"

// Mirrors `PieceUniforms` in scene_uniforms.h.
struct Piece {
  // The best linear fit from the world to rest space, about the centre.
  undeformation: mat3x3f,
  centre: vec3f,
  radius: f32,
  rest_centre: vec3f,
  seam: f32,
  // The bounds of its cells, in rest space.
  low: vec3f,
  // The piece that it is tearing from or healing to, or -1.
  partner: i32,
  high: vec3f,
  ripple_height: f32,
  // The first cell of its box in the textures.
  shelf: vec3f,
  ripple_age: f32,
  ripple_origin: vec3f,
  // Four bytes: where its bubbles start and end, and where its fruits do.
  inclusions: u32,
  // A byte for each of the other pieces that look largest from it.
  neighbours: vec4u,
}

// Mirrors `FruitUniforms` in scene_uniforms.h.
struct Fruit {
  // The rows of the map from the world to its own space, in which it fits a sphere of radius 1.
  rows: mat3x4f,
  // Its material position.
  origin: vec3f,
  kind: i32,
}

struct Pieces {
  all: array<Piece, 49>,
  // Each one's place in the world, and its radius.
  bubbles: array<vec4f, 112>,
  fruits: array<Fruit, 100>,
}

@group(0) @binding(2) var<uniform> pieces: Pieces;
// The gradient of the distance, and the distance.
@group(0) @binding(3) var fields: texture_3d<f32>;
// `Skin::Frame`s. A piece's three rows lie side by side along x.
@group(0) @binding(4) var skins: texture_3d<f32>;
// `Grain`s.
@group(0) @binding(7) var grains: texture_3d<f32>;

const CELL_SIZE = 0.1;
const SHELF_SPACE = vec3f(48.0, 24.0, 48.0);
// From the cells' bounds to the outermost samples.
const SAMPLE_MARGIN = 0.0375;

fn byte_of(word: u32, place: i32) -> i32 {
  return i32((word >> u32(8 * place)) & 255u);
}

// All that a ray needs of its piece at every step.
struct Body {
  index: i32,
  centre: vec3f,
  rest_centre: vec3f,
  low: vec3f,
  high: vec3f,
  shelf: vec3f,
}

fn body_of(index: i32) -> Body {
  return Body(index, pieces.all[index].centre, pieces.all[index].rest_centre, pieces.all[index].low, pieces.all[index].high,
              pieces.all[index].shelf);
}

// Matrices and structs are read a vector at a time. Chromium would add a function for each type, in an order that
// changes from one visit to the next, and the driver would then not find the shader in its cache.
fn undeformation_of(index: i32) -> mat3x3f {
  return mat3x3f(pieces.all[index].undeformation[0], pieces.all[index].undeformation[1], pieces.all[index].undeformation[2]);
}

fn rows_of_fruit(index: i32) -> mat3x4f {
  return mat3x4f(pieces.fruits[index].rows[0], pieces.fruits[index].rows[1], pieces.fruits[index].rows[2]);
}

fn partner_of(index: i32) -> i32 {
  return select(-1, pieces.all[index].partner, IS_FINAL);
}

fn shelf_place(body: Body, rest: vec3f) -> vec3f {
  return (rest - body.low) / CELL_SIZE + 0.5 + body.shelf;
}

fn field_at(body: Body, rest: vec3f) -> vec4f {
  let held = clamp(rest, body.low - SAMPLE_MARGIN, body.high + SAMPLE_MARGIN);
  let field = textureSampleLevel(fields, smooth_sampler, shelf_place(body, held) / SHELF_SPACE, 0.0);
  return vec4f(field.xyz, field.w + distance(rest, held));
}

// The field rounds the edges that a knife or a tear leaves, or they would show its samples as teeth. There its gradient
// is a blend of two faces' normals, shorter than either, and a step outwards tips it towards the nearer face.
struct Edge {
  gradient: vec3f,
  // Away from the middle of the edge. It is zero on a face, and on the mould's own rounding.
  tipping: vec3f,
}

fn edge_at(body: Body, rest: vec3f) -> Edge {
  const STEP = 0.0125;
  let gradient = field_at(body, rest).xyz;
  return Edge(gradient, gradient - field_at(body, rest - STEP * normalize(gradient + vec3f(1e-7))).xyz);
}

// The normal in rest space, as it would be if the edge were crisp.
fn crisp_normal(edge: Edge) -> vec3f {
  const CRISPNESS = 4.5;
  let tipped = length(edge.tipping) + 1e-6;
  let way = edge.tipping / tipped;
  // The face's own normal is where the gradient, tipped further, has unit length.
  let ahead = dot(edge.gradient, way);
  let to_the_face = sqrt(ahead * ahead + max(1.0 - dot(edge.gradient, edge.gradient), 0.0)) - abs(ahead);
  let share = tanh(min(CRISPNESS * tipped / (to_the_face + 1e-4), 5.0));
  return normalize(edge.gradient + way * (to_the_face * share) + vec3f(1e-7));
}

struct Grain {
  material: vec3f,
  // Each from 0 to 1.
  torn: f32,
  cut: f32,
  // How far a merge has just moved the surface out.
  filling: f32,
}

fn grain_at(body: Body, rest: vec3f) -> Grain {
  const DEEPEST_FILLING = 0.08;
  let held = clamp(rest, body.low - SAMPLE_MARGIN, body.high + SAMPLE_MARGIN);
  let texel = 2.0 * textureSampleLevel(grains, smooth_sampler, shelf_place(body, held) / SHELF_SPACE, 0.0) - 1.0;
  if (!IS_FINAL) {
    return Grain(texel.xyz, 0.0, 0.0, 0.0);
  }
  let cut = ramp(0.03, 0.09, texel.w) * ramp(0.3, 0.15, texel.w);
  return Grain(texel.xyz, saturate(1.15 * texel.w - 0.15), cut, saturate(-texel.w) * DEEPEST_FILLING);
}

struct Placement {
  position: vec3f,
  // The inverse of the deformation gradient.
  unbend: mat3x3f,
}

// As `Skin::place`.
fn place(body: Body, rest: vec3f) -> Placement {
  let held = clamp(rest, body.low, body.high);
  let scale = 1.0 / (SHELF_SPACE * vec3f(3.0, 1.0, 1.0));
  let first = (shelf_place(body, held) + vec3f(2.0 * body.shelf.x, 0.0, 0.0)) * scale;
  let next = vec3f(((body.high.x - body.low.x) / CELL_SIZE + 1.0) * scale.x, 0.0, 0.0);
  let x = textureSampleLevel(skins, smooth_sampler, first, 0.0);
  let y = textureSampleLevel(skins, smooth_sampler, first + next, 0.0);
  let z = textureSampleLevel(skins, smooth_sampler, first + 2.0 * next, 0.0);
  let reach = vec4f(rest - 0.5 * (held + body.rest_centre), 1.0);
  let adjugate = mat3x3f(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz));
  let position = body.centre + vec3f(dot(x, reach), dot(y, reach), dot(z, reach));
  return Placement(position, adjugate * (1.0 / max(dot(x.xyz, adjugate[0]), 1e-6)));
}

fn world_normal(placement: Placement, gradient: vec3f) -> vec3f {
  return normalize(gradient * placement.unbend + vec3f(1e-7));
}

fn smallness_of(index: i32) -> f32 {
  return ramp(0.75, 0.58, pieces.all[index].radius);
}

// 1 for a piece about as large as a torn chunk, unless it is settling back into its hollow.
fn chunkiness_of(index: i32) -> f32 {
  let partner = partner_of(index);
  let is_out = ramp(0.7, 1.15, distance(pieces.all[index].centre, pieces.all[max(partner, 0)].centre));
  return smallness_of(index) * ramp(0.33, 0.43, pieces.all[index].radius) * select(1.0, is_out, partner >= 0);
}

// Tipped, if need be, so that the viewer sees its front.
fn facing(view: vec3f, normal: vec3f) -> vec3f {
  return normalize(normal - view * max(dot(normal, view) + 0.04, 0.0));
}
