// What the sand's shaders share: the frame's settings, the clumps' transforms and the palette.
//#include "engine/studio/shaders/frame.wgsl"

// Mirrors `SceneUniforms` in sand_view.cpp.
struct Scene {
  // By `Mount` in prop_set.h.
  mounts: array<mat4x4f, 21>,
  // Sand that landed before this time has finished taking over from its clump.
  handed_over_s: f32,
  handover_s: f32,
  loaf_squash: f32,
  show_layers: f32,
  // Where the dinosaur is in the grain, and whether a cut along this heading shows it.
  dinosaur_home: vec3f,
  shows_section: f32,
  section_heading: vec2f,
  // See `Staging` in staging.h.
  flattened: f32,
  outflow: f32,
  spread_level: vec2f,
  // As `TowedPose::pushing`.
  pin_pushing: vec2f,
  // The radius and the half length of the rolling pin, or zero while it is away.
  pin_cm: vec2f,
  shows_knife: f32,
  shows_rake: f32,
  // As `PoseTable::Window`.
  pose_window: vec4u,
  // The measures of the grid, which is coarser on a phone.
  column_stride: u32,
  bed_top_cm: f32,
  // As `PropSet::bulk`.
  bulk_start: vec4f,
  bulk_span: vec4f,
  // Both ends of each of the dinosaur's bones.
  bones: array<vec4f, 18>,
}

// Mirrors `Mount` in prop_set.h.
const TOOL_MOUNT = 1;

@group(0) @binding(4) var<uniform> scene: Scene;
@group(0) @binding(5) var clump_table: texture_2d<f32>;

const TRAY_HALF_CM = vec2f(20.0, 15.0);

const YELLOW = vec3f(0.94, 0.73, 0.26);
const LAVENDER = vec3f(0.48, 0.35, 0.74);
const MINT = vec3f(0.27, 0.66, 0.48);
const PINK = vec3f(0.81, 0.3, 0.395);
const BEIGE = vec3f(0.68, 0.53, 0.36);

fn sand_colour(shares: vec4f) -> vec3f {
  let layered = YELLOW * shares.x + LAVENDER * shares.y + MINT * shares.z + PINK * shares.w;
  return mix(BEIGE, layered, scene.show_layers);
}

// The offset to a point from the nearest place on the rolling pin's axis.
fn from_pin(position: vec3f) -> vec3f {
  let pin = scene.mounts[TOOL_MOUNT];
  let offset = position - pin[3].xyz;
  return offset - pin[2].xyz * clamp(dot(offset, pin[2].xyz), -scene.pin_cm.y, scene.pin_cm.y);
}

// How far under its surface newly landed sand starts, and a rejoined clump ends.
const HANDOVER_DEPTH_CM = 0.15;

// 0 when sand has just landed, and 1 once it has risen through its clump.
fn risen(landed_s: f32) -> f32 {
  return select(ramp(0.0, 1.0, 1.0 - (landed_s - scene.handed_over_s) / scene.handover_s), 1.0, landed_s == 0.0);
}

// The landing loaf loses height and bulges to make up for it.
fn squash_loaf(position: vec3f) -> vec3f {
  const BED_CM = 0.5;
  let above = max(position.y - BED_CM, 0.0) * step(abs(position.x), 13.0) * step(abs(position.z), 6.5);
  let bulge = scene.loaf_squash * 0.6 * ramp(0.0, 3.0, above);
  return position + vec3f(position.x * bulge * 0.4, -above * scene.loaf_squash, position.z * bulge * 1.4);
}

// Mirrors `ClumpEntry` in clump_table.h.
struct Clump {
  shape: mat3x3f,
  offset: vec3f,
  wear: f32,
  crack: f32,
  // 0 until it has rejoined, and 1 once it has sunk under the resting sand.
  sunk: f32,
  // 1 from when a hand lifts it until it lands.
  aloft: f32,
}

fn load_clump(index: u32) -> Clump {
  let first = vec2u((index & 63u) * 4u, index >> 6u);
  let x = textureLoad(clump_table, first, 0);
  let y = textureLoad(clump_table, first + vec2u(1u, 0u), 0);
  let z = textureLoad(clump_table, first + vec2u(2u, 0u), 0);
  let offset = textureLoad(clump_table, first + vec2u(3u, 0u), 0);
  return Clump(mat3x3f(x.xyz, y.xyz, z.xyz), offset.xyz, x.w, y.w, z.w, offset.w);
}

fn clump_normal(clump: Clump, normal: vec3f) -> vec3f {
  let m = clump.shape;
  let cofactors = mat3x3f(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  return normalize(cofactors * normal + vec3f(0.0, 1e-9, 0.0));
}
