// The see-through mold that shows where a tap would land. It is clearest where it is seen square on.
//#include "kinetic_sand/view/shaders/prop_vertex.wgsl"
//#include "engine/studio/shaders/develop.wgsl"

struct Ghost {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
}

@vertex
fn vs_main(vertex: PropVertex) -> Ghost {
  let placed = place_prop(vertex);
  return Ghost(studio.clip_from_world * vec4f(placed.position, 1.0), placed.position, placed.normal);
}

@fragment
fn fs_main(ghost: Ghost) -> @location(0) vec4f {
  let normal = normalize(ghost.normal);
  let grazing = 1.0 - saturate(dot(normal, normalize(studio.eye - ghost.position)));
  // Its rounded edges catch the light, which draws its outline.
  let on_edge = ramp(0.1, 0.45, normal.y) * ramp(0.98, 0.8, normal.y);
  // In white it would be lost against the backdrop, and in its own colour against the tray or the sand.
  let colour = mix(vec3f(0.5, 0.76, 1.0), vec3f(0.93, 0.96, 1.0), on_edge);
  let light = colour * (0.55 + 0.45 * saturate(dot(normal, studio.towards_key)) + 0.4 * on_edge);
  return vec4f(develop(light, ghost.clip.xy), 0.26 + 0.3 * grazing * grazing + 0.42 * on_edge);
}
