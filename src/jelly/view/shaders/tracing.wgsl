// Follows a ray into the jelly from each of the entries. That is far too costly to do for every triangle that touches a
// pixel, and what is seen through jelly is a little soft, so it has a pass of its own with fewer pixels.
//
// The result is the light, and in w the piece, plus up to a half where a bubble or a fruit is close to the surface.
//#include "engine/studio/shaders/screen_pass.wgsl"
//#include "jelly/view/shaders/finish.wgsl"
//#include "jelly/view/shaders/interior.wgsl"
//#include "jelly/view/shaders/thin_parts.wgsl"

@group(0) @binding(8) var entries: texture_2d<f32>;

// A ray that enters at an edge is bent into the thick of the jelly, but the eye expects an edge to be pale.
fn paleness_at(body: Body, point: SurfacePoint, finish: Finish) -> f32 {
  var sharp_and_thin = ramp(0.0, 0.6, finish.thinness) * (1.0 - 0.8 * finish.grain.torn) * ramp(0.0, 0.3, point.position.y);
  if (sharp_and_thin > 0.0) {
    sharp_and_thin *= mix(0.12 * finish.thinness, 0.36 + 0.14 * noise(point.rest * 3.0).w, curvedness_at(body, point));
  }
  let largeness = ramp(0.3, 0.8, pieces.all[body.index].radius);
  return sharp_and_thin * mix(0.4, 1.0, largeness);
}

fn optics_at(body: Body, point: SurfacePoint, finish: Finish, paleness: f32, drawn_out: f32) -> Optics {
  // Round an edge the view changes so fast that the plate's lines would come out dotted.
  let edge_blur = mix(0.6 * square(finish.thinness), 0.1, finish.grain.cut);
  let blur = 0.1 + edge_blur * (1.0 - finish.grain.torn) + 0.08 * drawn_out + 1.8 * square(paleness) * ramp(0.3, 0.7, paleness);
  // The outline keeps its deep colour, which is what shows the shape.
  let cosine = dot(normalize(scene.eye - point.position), point.normal);
  let in_neck = ramp(0.45, 0.97, drawn_out) * largeness_of(whole_of(body)) * mix(0.2, 1.0, ramp(0.15, 0.5, cosine));
  let in_chunk = chunkiness_of(body.index) * (1.0 - finish.grain.cut) * ramp(0.1, 0.5, cosine);
  // Bent in full, a ray in a neck is piped on into the thick of the jelly, and one in a chunk is mirrored back as in a gem.
  // The eye expects to see through both.
  let index = mix(JELLY_INDEX, 1.125, max(in_neck, in_chunk * mix(0.95, 0.35, ramp(0.3, 1.2, body.centre.y))) * (1.0 - scene.glow));
  // Paleness waters the dye down, the far part of the path first.
  let undiluted = mix(0.18, 0.02, ramp(0.55, 1.0, paleness));
  return Optics(undiluted, pow(0.02, square(paleness)), blur, in_neck * (1.0 - scene.glow), index);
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
  let drawn_out = drawn_out_at(body, point, placement.unbend);
  // With one ray a pixel, all of a surface's roughness would draw squiggles where it ought to blur.
  let front = facing(view, front_normal(body, rest, finish.fine * mix(0.55, 0.3, finish.grain.torn) * (1.0 - 0.8 * drawn_out)));
  // On the outline the view changes faster than the rays can follow, and would be drawn as hatching.
  let normal = normalize(front - view * (0.9 * square(max(0.62 + dot(front, view), 0.0))));

  let paleness = paleness_at(body, point, finish);
  let optics = optics_at(body, point, finish, paleness, drawn_out);
  let within = light_from_inside(body, rest, refract(view, normal, 1.0 / optics.index), optics);
  return vec4f(within.rgb * (1.0 + 0.25 * paleness), entry.w + 0.5 * within.w);
}
