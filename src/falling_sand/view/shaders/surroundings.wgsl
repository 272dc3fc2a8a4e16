// What the colour pass knows of the light, and of what is round a cell.
//#include "falling_sand/view/shaders/backdrop.wgsl"
//#include "falling_sand/view/shaders/cells.wgsl"

@group(0) @binding(3) var smooth_sampler: sampler;
@group(0) @binding(4) var shade: texture_2d<f32>;
@group(0) @binding(5) var cover: texture_2d<f32>;
@group(0) @binding(6) var glow: texture_2d<f32>;
@group(0) @binding(7) var dye: texture_2d<f32>;

const SUNLIGHT = vec3f(0.68, 0.52, 0.36);
const RIM_LIGHT = vec3f(1.5, 0.72, 0.26);
const SKYLIGHT = vec3f(0.19, 0.2, 0.3);
const TOWARDS_SUN = vec2f(-0.55, -0.83);

// Each level is blurred twice as widely as the last.
fn cover_at(place: vec2f, level: f32) -> vec4f {
  return textureSampleLevel(cover, smooth_sampler, place / vec2f(textureDimensions(cover)), level);
}

fn dye_at(place: vec2f, level: f32) -> vec3f {
  return textureSampleLevel(dye, smooth_sampler, place / vec2f(textureDimensions(dye)), level).rgb;
}

fn glow_at(place: vec2f, level: f32) -> vec4f {
  return textureSampleLevel(glow, smooth_sampler, place / vec2f(textureDimensions(glow)), level);
}
