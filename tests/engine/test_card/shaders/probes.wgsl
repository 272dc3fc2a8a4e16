// The top eight tiles, each showing one way of reading a resource.

@group(0) @binding(0) var<uniform> tint: vec4f;
@group(0) @binding(1) var shadow_map: texture_depth_2d;
@group(0) @binding(2) var volume: texture_3d<f32>;
@group(0) @binding(3) var table: texture_2d<f32>;
@group(0) @binding(4) var chain: texture_2d<f32>;
@group(0) @binding(5) var rows: texture_2d<f32>;
@group(0) @binding(6) var halves: texture_2d<f32>;
@group(0) @binding(7) var comparing: sampler_comparison;
@group(0) @binding(8) var trilinear: sampler;
@group(0) @binding(9) var repeating: sampler;
@group(0) @binding(20) var never_bound: texture_2d<f32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) uv: vec2f,
  @location(1) loaded: vec3f,
  @location(2) sampled: f32,
  @location(3) @interpolate(flat, either) tile: u32,
}

@vertex
fn vs_main(@location(0) corner: vec2f, @builtin(instance_index) tile: u32) -> Varyings {
  let place = (vec2f(f32(tile % 4u), f32(tile / 4u)) + corner) / 4.0;
  let loaded = textureLoad(table, vec2i(1, 0), 0).rgb;
  let sampled = textureSampleLevel(halves, trilinear, vec2f(0.5), 0.0).r;
  return Varyings(vec4f(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.5, 1.0), corner, loaded, sampled, tile);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
  // The caster lies between these two references only if depth runs from 0 to 1.
  let behind = textureSampleCompareLevel(shadow_map, comparing, in.uv, 0.6);
  let before = textureSampleCompareLevel(shadow_map, comparing, in.uv, 0.4);
  var colours = array<vec3f, 8>(
    vec3f(behind, behind, before),
    textureSampleLevel(volume, trilinear, vec3f(0.5), 1.0).rgb,
    textureSampleLevel(volume, trilinear, vec3f(in.uv, 1.0), 0.0).rgb,
    in.loaded,
    textureSampleLevel(chain, trilinear, in.uv, 1.0).rgb,
    textureSample(rows, repeating, in.uv + 1.0).rrr,
    vec3f(in.sampled, 0.0, in.sampled),
    tint.rgb,
  );
  return vec4f(colours[in.tile], 1.0);
}
