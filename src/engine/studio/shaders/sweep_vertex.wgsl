// The sweep is one triangle, large enough to pass for endless.
//#include "engine/studio/shaders/frame.wgsl"

struct Paper {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
}

fn paper_corner(index: u32) -> Paper {
  let angle = 2.0 * PI / 3.0 * f32(index);
  let corner = 40.0 * studio.stage_radius * vec2f(cos(angle), sin(angle));
  let position = vec3f(corner.x, studio.table_height, corner.y);
  return Paper(studio.clip_from_world * vec4f(position, 1.0), position);
}
