// X-ray: the lattice's edges as lines, warmer the more they are stretched, and broken bonds as stubs.
//#include "jelly/view/shaders/scene.wgsl"

struct Edge {
  @location(0) start: vec4f,
  @location(1) end: vec4f,
}

struct Fragment {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec4f,
  @location(1) across: f32,
}

@vertex
fn vs_main(edge: Edge, @builtin(vertex_index) corner: u32) -> Fragment {
  let strain = edge.start.w;
  let is_broken = edge.end.w;
  let position = select(edge.start.xyz, edge.end.xyz, corner >= 2u);
  let across = f32(corner & 1u) * 2.0 - 1.0;
  let sideways = normalize(cross(edge.end.xyz - edge.start.xyz, position - scene.eye) + vec3f(1e-9));
  let half_width = max(mix(0.0022, 0.008, is_broken), 1.8 / scene.picture_size.y);
  let nearness = ramp(1.1, -0.3, distance(position, scene.eye) - scene.focus_distance);
  let whole = mix(mix(vec3f(0.13, 0.1, 0.22), vec3f(0.85), scene.glow), vec3f(1.0, 0.45, 0.0), ramp(0.1, 0.9, strain));
  let colour = mix(vec4f(whole, 0.05 + 0.6 * square(nearness)), vec4f(0.0, 0.62, 1.0, 0.95), is_broken);
  return Fragment(scene.clip_from_world * vec4f(position + sideways * (across * half_width), 1.0), colour, across);
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
  return vec4f(fragment.colour.rgb, fragment.colour.a * ramp(1.0, 0.3, abs(fragment.across)));
}
