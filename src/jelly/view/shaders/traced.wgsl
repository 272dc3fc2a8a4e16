// Reads the light that tracing.wgsl found inside the jelly.
//#include "jelly/view/shaders/scene.wgsl"

@group(0) @binding(8) var traced: texture_2d<f32>;

// For this piece, around a pixel. In w is how much of it is close to the surface.
fn traced_at(pixel: vec2f, piece: i32, colour: vec3f) -> vec4f {
  let size = vec2i(textureDimensions(traced));
  let place = pixel * vec2f(size) / scene.picture_size - 0.5;
  // A sliver can fall between the rays.
  var sum = vec4f(0.7 * tint(colour, 0.5), 0.0) * 1e-4;
  var total = 1e-4;
  for (var tap = 0; tap < 4; tap++) {
    let corner = floor(place) + vec2f(f32(tap & 1), f32(tap >> 1u));
    let found = textureLoad(traced, clamp(vec2i(corner), vec2i(0), size - 1), 0);
    let nearness = 1.01 - abs(place - corner);
    let weight = select(0.0, nearness.x * nearness.y, i32(floor(found.w)) == piece);
    sum += vec4f(found.rgb, 2.0 * fract(found.w)) * weight;
    total += weight;
  }
  return sum / total;
}
