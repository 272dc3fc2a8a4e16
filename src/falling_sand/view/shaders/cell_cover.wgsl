// What covers each cell: something opaque, a clear liquid, how much vapour, and that times the vapour's
// whiteness. Cloud, which is never near water, shares its channel as a negative.
//#include "falling_sand/view/shaders/cells.wgsl"

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let cell = cell_at(pixel.xy);
  let is_clear = cell.finish == CLEAR_LIQUID;
  var vapour = vapour_in(cell) * vec2f(1.0, brightness(cell.colour));
  // Churned water gives off a mist.
  if (is_clear && cell.is_lively) {
    vapour = vec2f(0.12, 0.11);
  }
  return vec4f(f32(!is_open(cell) && !is_clear), f32(is_clear) - f32(cell.finish == BILLOWS), vapour);
}
