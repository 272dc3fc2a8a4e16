// The resting sand and the clumps, in the picture.
//#include "kinetic_sand/view/shaders/surface_vertex.wgsl"
//#include "kinetic_sand/view/shaders/sand_relief.wgsl"

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  // With the looseness, and with how much of a knife face this is.
  @location(1) normal: vec4f,
  @location(2) grain: vec4f,
  @location(3) colour_shares: vec4f,
  @location(4) grain_x: vec3f,
  @location(5) grain_y: vec3f,
}

@vertex
fn vs_main(vertex: SurfaceVertex) -> Surface {
  let placed = place_vertex(vertex);
  return Surface(studio.clip_from_world * vec4f(placed.position, 1.0), placed.position,
                 vec4f(placed.normal, placed.looseness), vec4f(placed.grain, placed.knife_face),
                 vertex.colour_shares, placed.grain_x,
                 placed.grain_y);
}

@fragment
fn fs_main(surface: Surface) -> @location(0) vec4f {
  let normal = normalize(surface.normal.xyz);
  let looseness = saturate(surface.normal.w);
  let polish = saturate(surface.grain.w) * (1.0 - looseness);
  let view = normalize(studio.eye - surface.position);
  let pixel_cm = pixel_width(surface.position) / sqrt(max(dot(normal, view), 0.4));
  let world_from_grain = mat3x3f(surface.grain_x, surface.grain_y, cross(surface.grain_x, surface.grain_y));
  let own_view = view * world_from_grain;
  var place = surface.grain.xyz;
  if (pixel_cm < 0.8 * GRAIN_CM) {
    place += own_view * (GRAIN_CM * grain_standoff(place, normal * world_from_grain, own_view, pixel_cm));
  }

  let relief = find_relief(place, looseness, polish, saturate(dot(normal, view)), pixel_cm);
  let tilt = world_from_grain * relief.tilt;
  let grain_normal = normalize(normal + tilt - normal * dot(tilt, normal));
  let colour = pick_colour(surface.colour_shares, 0.1 + 0.09 * looseness + 0.05 * polish, place, pixel_cm);
  let sand = Sand(colour, relief.tone, normal, grain_normal, relief.exposure, relief.glint);
  return vec4f(paint_sand(sand, surface.position, surface.clip.xy), 1.0);
}
