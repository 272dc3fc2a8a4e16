// Leans one point for each pixel by the table's first pose. Red and green are how far its position and its normal
// end from those expected, in thousandths to a step of the colour.
//#include "engine/studio/shaders/screen_pass.wgsl"
//#include "kinetic_sand/view/shaders/pose.wgsl"

// Each row is a `Probe` of lean_shader_test.cpp.
@group(0) @binding(11) var probes: texture_2d<f32>;

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let row = u32(pixel.x);
  let upright = Posed(textureLoad(probes, vec2u(0u, row), 0).xyz, textureLoad(probes, vec2u(1u, row), 0).xyz);
  let posed = lean(upright, load_pose(vec2u(0u)));
  let errors = vec2f(distance(posed.position, textureLoad(probes, vec2u(2u, row), 0).xyz),
                     distance(posed.normal, textureLoad(probes, vec2u(3u, row), 0).xyz));
  return vec4f(errors * 1000.0 / 255.0, 1.0, 1.0);
}
