// Follows a ray into the jelly from each of the entries. That is far too costly to do for every triangle that touches a
// pixel, and what is seen through jelly is a little soft, so it has a pass of its own with fewer pixels.
//
// The result is the light, and in w the piece, plus up to a half where a bubble or a fruit is close to the surface.
//#include "engine/studio/shaders/screen_triangle.wgsl"
//#include "jelly/view/shaders/finish.wgsl"
//#include "jelly/view/shaders/interior.wgsl"

@group(0) @binding(8) var entries: texture_2d<f32>;

@vertex
fn vs_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screen_corner(index);
}

// 1 where the jelly is stretched to well over twice its length, or pulled far out from the rest of its piece.
fn drawn_out_at(body: Body, point: SurfacePoint) -> f32 {
  let unbend = place(body, point.rest).unbend;
  let mean_scale = pow(abs(determinant(unbend)) + 1e-6, 1.0 / 3.0);
  let narrowing = length(vec3f(length(unbend[0]), length(unbend[1]), length(unbend[2]))) / (sqrt(3.0) * mean_scale);
  let pulled_out = distance(point.position, body.centre) - distance(point.rest, body.rest_centre);
  return max(0.8 * ramp(1.04, 1.36, narrowing), 0.88 * ramp(0.04, 0.36, pulled_out));
}

// A ray that enters at a corner or a neck is bent into the thick of the jelly, but the eye expects those to be pale.
fn paleness_at(body: Body, point: SurfacePoint, finish: Finish) -> f32 {
  var sharp_and_thin = ramp(0.0, 0.6, finish.thinness) * (1.0 - 0.8 * finish.grain.torn) * ramp(0.0, 0.3, point.position.y);
  if (sharp_and_thin > 0.0) {
    sharp_and_thin *= mix(0.35 * finish.thinness, 0.66 + 0.2 * noise(point.rest * 3.0).w, curvedness_at(body, point));
  }
  let largeness = ramp(0.3, 0.8, pieces.all[body.index].radius);
  return max(sharp_and_thin, drawn_out_at(body, point)) * mix(0.4, 1.0, largeness);
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let entry = textureLoad(entries, vec2i(pixel.xy), 0);
  if (entry.w < 0.0) {
    return entry;
  }
  let body = body_of(i32(entry.w));
  let rest = body.rest_centre + entry.xyz;
  let placement = place(body, rest);
  let point = SurfacePoint(rest, placement.position, world_normal(placement, field_at(body, rest).xyz));
  let view = normalize(point.position - scene.eye);
  let finish = finish_at(body, rest);
  let torn = finish.grain.torn;
  // With one ray a pixel, all of a surface's roughness would draw squiggles where it ought to blur.
  let normal = facing(view, front_normal(body, rest, finish.fine * mix(0.5, 0.7, torn)));

  let paleness = paleness_at(body, point, finish);
  let cloudiness = 0.1 + 0.3 * torn + 1.8 * square(paleness) * ramp(0.3, 0.7, paleness);
  let within = light_from_inside(body, rest, refract(view, normal, 1.0 / JELLY_INDEX), paleness, cloudiness);
  return vec4f(within.rgb * (1.0 + 0.25 * paleness), entry.w + 0.5 * within.w);
}
