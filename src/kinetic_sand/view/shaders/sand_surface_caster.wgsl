// The resting sand and the clumps, as they shade other things.
//#include "kinetic_sand/view/shaders/surface_vertex.wgsl"
//#include "kinetic_sand/view/shaders/caster.wgsl"

@vertex
fn vs_main(vertex: SurfaceVertex) -> Caster {
  let placed = place_vertex(vertex);
  return cast_at(placed.position, placed.normal, sand_colour(vertex.colour_shares));
}

@fragment
fn fs_main(caster: Caster) -> @location(0) vec4f {
  return caster.texel;
}
