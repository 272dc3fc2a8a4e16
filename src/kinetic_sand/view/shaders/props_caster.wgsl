// The tray, the tools and the dinosaur, as they shade other things.
//#include "kinetic_sand/view/shaders/prop_vertex.wgsl"
//#include "kinetic_sand/view/shaders/caster.wgsl"

@vertex
fn vs_main(vertex: PropVertex) -> Caster {
  let placed = place_prop(vertex);
  return cast_at(placed.position, placed.normal, BIRCH_COLOUR);
}

@fragment
fn fs_main(caster: Caster) -> @location(0) vec4f {
  return caster.texel;
}
