// Specks, as they shade other things. For that, a triangle of the same area will do.
//#include "kinetic_sand/view/shaders/speck_vertex.wgsl"
//#include "kinetic_sand/view/shaders/caster.wgsl"

@vertex
fn vs_main(vertex: SpeckVertex) -> Caster {
  var speck = place_speck(vertex);
  speck.corner *= 0.55;
  return cast_at(corner_position(speck) + studio.pass_axis * (0.4 * speck.radius), sand_colour(speck.colour_shares));
}

@fragment
fn fs_main(caster: Caster) -> @location(0) vec4f {
  return caster.texel;
}
