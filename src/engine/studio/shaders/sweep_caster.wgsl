// The sweep, in the camera's depth pass.
//#include "engine/studio/shaders/sweep_vertex.wgsl"

@vertex
fn vs_main(@builtin(vertex_index) index: u32) -> Paper {
  return paper_corner(index);
}

@fragment
fn fs_main(paper: Paper) -> @location(0) vec4f {
  return caster_texel(paper.position, vec3f(0.0, 1.0, 0.0), studio.sweep_albedo);
}
