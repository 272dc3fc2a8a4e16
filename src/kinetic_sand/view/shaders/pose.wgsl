// Moves resting sand that is wedged open, sliding or leaning. Mirrors sim/surface/pose_field.h.
//#include "kinetic_sand/view/shaders/scene.wgsl"

@group(0) @binding(10) var pose_table: texture_2d<f32>;

struct Pose {
  slide: vec2f,
  direction: vec2f,
  hinge: vec3f,
  angle: f32,
  shear: vec2f,
  bend: f32,
  slump: f32,
}

struct Posed {
  position: vec3f,
  normal: vec3f,
}

// Mirrors `Entry` in pose_table.h.
fn load_pose(place: vec2u) -> Pose {
  let first = vec2u(3u * place.x, place.y);
  let sliding = textureLoad(pose_table, first, 0);
  let hinged = textureLoad(pose_table, first + vec2u(1u, 0u), 0);
  let bent = textureLoad(pose_table, first + vec2u(2u, 0u), 0);
  return Pose(sliding.xy, sliding.zw, hinged.xyz, hinged.w, bent.xy, bent.z, bent.w);
}

fn tip_over(vector: vec3f, direction: vec3f, angle: f32) -> vec3f {
  let forward = dot(vector, direction);
  let tipped = vec2f(forward, vector.y) * cos(angle) + vec2f(vector.y, -forward) * sin(angle);
  return vec3f(vector.x, tipped.y, vector.z) + direction * (tipped.x - forward);
}

fn lean(upright: Posed, pose: Pose) -> Posed {
  const SLUMPING_CM = 5.5;
  const BEDDING_CM = 1.0;
  let direction = vec3f(pose.direction.x, 0.0, pose.direction.y);
  var offset = upright.position - pose.hinge;
  let above_cm = max(offset.y, 0.0);
  let load = SLUMPING_CM / (above_cm + SLUMPING_CM);
  let spread = 1.0 / (1.0 - pose.slump * load * load) - 1.0;
  offset += direction * (spread * dot(offset, direction));
  offset.y -= pose.slump * (load * above_cm + BEDDING_CM);
  let angle = pose.angle * above_cm / (above_cm + pose.bend);
  let hinge = pose.hinge + vec3f(pose.slide.x, 0.0, pose.slide.y);
  return Posed(hinge + tip_over(offset, direction, angle), tip_over(upright.normal, direction, angle));
}

// Only the cells of a moving block lean. All of a column's cells are sheared.
fn pose_in_column(position: vec3f, normal: vec3f, column: u32, is_moving: bool) -> Posed {
  var posed = Posed(position, normal);
  if (scene.pose_window.z == 0u) {
    return posed;
  }
  // A column before the window wraps round to a place far past it.
  let place = vec2u(column % scene.column_stride, column / scene.column_stride) - scene.pose_window.xy;
  if (any(place >= scene.pose_window.zw)) {
    return posed;
  }
  let pose = load_pose(place);
  if (is_moving) {
    posed = lean(posed, pose);
  }
  let shear = vec3f(pose.shear.x, 0.0, pose.shear.y);
  posed.position += shear * max(position.y - scene.bed_top_cm, 0.0);
  posed.normal.y -= dot(shear, posed.normal);
  return posed;
}
