// The tray, the tools and the dinosaur, as they shade other things.
//#include "kinetic_sand/view/shaders/prop_vertex.wgsl"
//#include "kinetic_sand/view/shaders/caster.wgsl"

@vertex
fn vs_main(vertex: PropVertex) -> Caster {
  let position = place_prop(vertex, vec4f(vertex.position, 1.0));
  return cast_at(position, place_prop(vertex, vec4f(vertex.normal, 0.0)), BIRCH_COLOUR);
}

@fragment
fn fs_main(caster: Caster) -> @location(0) vec4f {
  return caster.texel;
}
