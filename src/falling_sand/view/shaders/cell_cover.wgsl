// What covers each cell: a solid, a liquid, how much vapour, and that times the vapour's whiteness.
//#include "falling_sand/view/shaders/cells.wgsl"

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let cell = cell_at(pixel.xy);
  let vapour = select(0.0, 0.25 + 0.75 * cell.tone, cell.finish == VAPOUR);
  return vec4f(f32(is_solid(cell)), f32(is_liquid(cell)), vapour, vapour * brightness(cell.colour));
}
