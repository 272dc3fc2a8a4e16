// Sums how much jelly lies over each place, by adding the heights of upper faces and taking away those of lower
// ones. Red and green are the thickness and its moment along the key light, and blue and alpha from overhead.
//#include "jelly/view/shaders/surface.wgsl"

struct Fragment {
  @builtin(position) clip: vec4f,
  @location(0) height: f32,
  @location(1) @interpolate(flat, either) is_overhead: u32,
}

@vertex
fn vs_main(vertex: MeshVertex, @builtin(instance_index) is_overhead: u32) -> Fragment {
  let position = surface_point(vertex).position;
  let place = select(cast_down(position), position.xz, is_overhead == 1u);
  return Fragment(map_clip(place), max(position.y - TABLE_HEIGHT, 0.0), is_overhead);
}

@fragment
fn fs_main(fragment: Fragment, @builtin(front_facing) is_upper: bool) -> @location(0) vec4f {
  let sums = vec2f(fragment.height, 0.5 * square(fragment.height)) * select(-1.0, 1.0, is_upper);
  return select(vec4f(sums, 0.0, 0.0), vec4f(0.0, 0.0, sums), fragment.is_overhead == 1u);
}
