// Where the view enters the jelly: the rest position, from the piece's middle, and in w which piece it is.
//#include "jelly/view/shaders/surface.wgsl"

struct Fragment {
  @builtin(position) clip: vec4f,
  @location(0) from_middle: vec3f,
  @location(1) @interpolate(flat, either) piece: f32,
}

@vertex
fn vs_main(vertex: MeshVertex) -> Fragment {
  let point = surface_point(vertex);
  let from_middle = point.rest - pieces.all[i32(vertex.piece)].rest_centre;
  return Fragment(scene.clip_from_world * vec4f(point.position, 1.0), from_middle, vertex.piece);
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
  return vec4f(fragment.from_middle, fragment.piece);
}
