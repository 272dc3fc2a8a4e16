// The resting sand and the clumps, as they shade other things.
//#include "kinetic_sand/view/shaders/surface_vertex.wgsl"
//#include "kinetic_sand/view/shaders/caster.wgsl"

@vertex
fn vs_main(vertex: SurfaceVertex) -> Caster {
  // From overhead, a lifted chunk would pass for a tower and darken everything beneath it.
  if (vertex.landed_s < 0.0 && studio.pass_axis.y == 1.0 && clump_of(vertex).aloft > 0.0) {
    return Caster(vec4f(0.0, 0.0, -1.0, 1.0), vec4f(0.0));
  }
  let placed = place_vertex(vertex);
  return cast_at(placed.position, placed.normal, sand_colour(vertex.colour_shares));
}

@fragment
fn fs_main(caster: Caster) -> @location(0) vec4f {
  return caster.texel;
}
