// The light that reaches a point: the key light through a soft shadow, and the sky past whatever stands around.
//#include "engine/studio/shaders/frame.wgsl"
//#include "engine/studio/shaders/same_surface.wgsl"

@group(0) @binding(1) var shades: texture_2d<f32>;
@group(0) @binding(2) var heights: texture_2d<f32>;
@group(0) @binding(3) var smooth_sampler: sampler;

const WINDOW_DISTANCE = 1.65;

// The key light is a window a few stage widths away, so it is stronger on the near side.
fn key_falloff(position: vec3f) -> f32 {
  let from_window = position / studio.stage_radius - WINDOW_DISTANCE * studio.towards_key;
  return WINDOW_DISTANCE * WINDOW_DISTANCE / dot(from_window, from_window);
}

struct Shade {
  // The shares of the key light and of the sky that reach the point.
  key: f32,
  sky: f32,
}

// What shade.wgsl found, with its noise averaged out.
fn shade_at(position: vec3f, pixel: vec2f) -> Shade {
  let found = mean_on_same_surface(shades, vec2i(pixel), dot(position, studio.pass_axis), 7.0 * pixel_width(position));
  return Shade(found.r, found.g);
}

// Whether something else will be drawn over all of this pixel, so that a costly material can be skipped.
fn is_hidden(position: vec3f, pixel: vec2f) -> bool {
  let clear_of_it = dot(position, studio.pass_axis) + max(12.0 * pixel_width(position), 0.02 * studio.stage_radius);
  for (var corner = 0; corner < 4; corner++) {
    let beside = vec2i(pixel) + 2 * vec2i(corner & 1, corner >> 1u) - 1;
    let found = textureLoad(shades, clamp(beside, vec2i(0), vec2i(studio.picture_size) - 1), 0);
    if (found.a < clear_of_it || found.b > 0.0) {
      return false;
    }
  }
  return true;
}

// The colour and the height of the highest thing at a place, blurred to that level of the map.
fn top_at(place: vec2f, level: f32) -> vec4f {
  return textureSampleLevel(heights, smooth_sampler, place / (2.0 * studio.stage_radius) + 0.5, level);
}

// The colour of what stands around a point, which is the colour of the light that bounces onto it.
fn colour_around(position: vec3f, normal: vec3f) -> vec3f {
  return top_at(position.xz + normal.xz * (0.03 * studio.stage_radius), 4.0).rgb;
}

fn key_light(position: vec3f, share: f32) -> vec3f {
  return studio.key_colour * key_falloff(position) * share;
}

// The soft light on a surface. `around` is the colour around it and its share of the sky.
// Light that is blocked is not lost: it bounces between the surface and its
// surroundings, gaining their colour each time, which keeps a pastel's shade luminous.
fn soft_light(normal: vec3f, albedo: vec3f, around: vec4f) -> vec3f {
  // A white card stands opposite the window.
  let from_card = saturate(dot(normal, normalize(vec3f(-studio.towards_key.x, 0.1, studio.towards_key.z))));
  let unblocked = mix(studio.ground_colour, studio.sky_colour, 0.5 + 0.5 * normal.y) + 0.17 * from_card * studio.key_colour;
  // What faces down also faces its own shadow.
  let open = max(around.a * sqrt(around.a) * (1.0 + 0.45 * min(normal.y, 0.0)), 0.06);
  let bounce = 0.97 * mix(albedo, around.rgb, 0.55);
  return unblocked * open / (1.0 - bounce * (1.0 - open));
}

// The sunlit surfaces nearby glow into the shade. Their colour is taken to be the surface's own.
fn glow(albedo: vec3f, around: vec4f, direct: vec3f) -> vec3f {
  return 0.165 * studio.key_colour * albedo * around.a * saturate(1.0 - 1.6 * direct.g);
}
