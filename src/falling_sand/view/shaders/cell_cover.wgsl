// What covers each cell: something opaque, a clear liquid, how much vapour, and that times the vapour's whiteness.
// Cloud, which is never near water, shares its channel as a negative.
//#include "falling_sand/view/shaders/cells.wgsl"

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let cell = cell_at(pixel.xy);
  let vapour = select(0.0, 0.25 + 0.75 * cell.tone, cell.finish == VAPOUR);
  let is_clear = cell.finish == CLEAR_LIQUID;
  return vec4f(f32(!is_open(cell) && !is_clear), f32(is_clear) - f32(cell.finish == BILLOWS), vapour, vapour * brightness(cell.colour));
}
