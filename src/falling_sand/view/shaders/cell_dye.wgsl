// How far each cell's vapour is from grey, times its amount. Only a plugin's gas has a colour to speak of.
//#include "falling_sand/view/shaders/cells.wgsl"

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let cell = cell_at(pixel.xy);
  return vec4f(vapour_in(cell) * (cell.colour - brightness(cell.colour)), 0.0);
}
