// The light that reaches a point: the key light through a soft shadow, and the sky past whatever stands around.
//#include "engine/studio/shaders/frame.wgsl"

@group(0) @binding(1) var shades: texture_2d<f32>;
@group(0) @binding(2) var heights: texture_2d<f32>;
@group(0) @binding(3) var smooth_sampler: sampler;

const WINDOW_DISTANCE = 2.1;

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

// What shade.wgsl found. Each of four neighbouring pixels has looked at its own part of the sky. They count as far
// as they show the same surface, which keeps anti-aliased edges clean.
fn shade_at(position: vec3f, pixel: vec2f) -> Shade {
  let own_depth = dot(position, studio.pass_axis);
  let tolerance = 7.0 * pixel_width(position);
  let first = min(vec2i(pixel), vec2i(studio.picture_size) - 2);
  var sum = vec4f(0.0);
  for (var tap = 0; tap < 4; tap++) {
    let found = textureLoad(shades, max(first + vec2i(tap & 1, tap >> 1u), vec2i(0)), 0);
    let mismatch = (found.a - own_depth) / tolerance;
    sum += vec4f(found.rgb, 1.0) / (1.0 + mismatch * mismatch * mismatch * mismatch);
  }
  return Shade(sum.r / sum.a, saturate(sum.g / sum.b));
}

// The colour of what stands around a point, which is the colour of the light that bounces onto it.
fn colour_around(position: vec3f, normal: vec3f) -> vec3f {
  let ahead = position.xz + normal.xz * (0.03 * studio.stage_radius);
  return textureSampleLevel(heights, smooth_sampler, ahead / (2.0 * studio.stage_radius) + 0.5, 4.0).rgb;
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
  let unblocked = mix(studio.ground_colour, studio.sky_colour, 0.5 + 0.5 * normal.y) + 0.1 * from_card * studio.key_colour;
  // What faces down also faces its own shadow.
  let open = max(around.a * sqrt(around.a) * (1.0 + 0.45 * min(normal.y, 0.0)), 0.06);
  let bounce = 0.97 * mix(albedo, around.rgb, 0.4);
  return unblocked * open / (1.0 - bounce * (1.0 - open));
}

// The sunlit surfaces nearby glow into the shade. Their colour is taken to be the surface's own.
fn glow(albedo: vec3f, around: vec4f, direct: vec3f) -> vec3f {
  return 0.24 * studio.key_colour * albedo * pow(around.a, 0.6) * saturate(1.0 - 1.6 * direct.g);
}
