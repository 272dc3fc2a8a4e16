// The resting sand and the clumps, in the picture.
//#include "kinetic_sand/view/shaders/surface_vertex.wgsl"
//#include "kinetic_sand/view/shaders/sand_material.wgsl"
//#include "engine/studio/shaders/develop.wgsl"

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  // With the looseness, and with how much of a knife face this is.
  @location(1) normal: vec4f,
  @location(2) grain: vec4f,
  @location(3) colour_shares: vec4f,
  @location(4) @interpolate(perspective, centroid) around: vec4f,
  @location(5) grain_x: vec3f,
  @location(6) grain_y: vec3f,
}

@vertex
fn vs_main(vertex: SurfaceVertex) -> Surface {
  let placed = place_vertex(vertex);
  return Surface(studio.clip_from_world * vec4f(placed.position, 1.0), placed.position,
                 vec4f(placed.normal, placed.looseness), vec4f(placed.grain, placed.knife_face),
                 vertex.colour_shares, surroundings(placed.position, placed.normal, 8), placed.grain_x,
                 placed.grain_y);
}

// The fine level lines that a blade drags across a face, from -1 to 1.
fn striations(place: vec3f, pixel_cm: f32) -> f32 {
  const LINE_CM = 0.075;
  let drawn_out = place * vec3f(0.012, 1.0, 0.012);
  return 2.0 * roll_dice(drawn_out, LINE_CM, grain_level(LINE_CM, 1.6 * pixel_cm)).x;
}

@fragment
fn fs_main(surface: Surface) -> @location(0) vec4f {
  let normal = normalize(surface.normal.xyz);
  let looseness = saturate(surface.normal.w);
  let polish = saturate(surface.grain.w) * (1.0 - looseness);
  let place = surface.grain.xyz;
  let facing_eye = abs(dot(normal, normalize(studio.eye - surface.position)));
  let pixel_cm = pixel_width(surface.position) / sqrt(max(facing_eye, 0.25));

  let grain = find_grain(place, GRAIN_CM, pixel_cm);
  let cluster = find_grain(place + 0.05 * grain.offset, CLUSTER_CM, pixel_cm);
  let lump = find_grain(place + 0.1 * cluster.offset, LUMP_CM, pixel_cm);
  let relief = vec3f(mix(0.95, 0.6, polish), mix(mix(0.4, 0.17, polish), 0.8, looseness), mix(0.05 * (1.0 - polish), 0.5, looseness));
  let tilt = mat3x3f(grain.offset, cluster.offset, lump.offset) * relief;
  let turned = mat3x3f(surface.grain_x, surface.grain_y, cross(surface.grain_x, surface.grain_y)) * tilt;
  let lines = polish * striations(place, pixel_cm);
  let grain_normal = normalize(normal + turned - normal * dot(turned, normal) + vec3f(0.0, 0.07 * lines, 0.0));

  // Pores lie where grains and clusters meet, and where one is missing.
  let seams = vec3f(dot(grain.offset, grain.offset), dot(cluster.offset, cluster.offset), dot(lump.offset, lump.offset));
  let missing = smoothstep(vec2f(0.35), vec2f(0.95), -vec2f(grain.tone, cluster.tone));
  let pores = dot(seams, relief * vec3f(0.5, 0.55, 0.7)) + dot(missing, relief.xy * vec2f(0.3, 0.42));

  let tone = 1.0 + 0.12 * grain.tone + 0.045 * cluster.tone + 0.012 * lump.tone + 0.022 * lines - 0.05 * polish;
  let albedo = min(pick_colour(surface.colour_shares, place, pixel_cm) * tone, vec3f(0.97));
  let sand = Sand(albedo, normal, grain_normal, saturate(1.06 - pores), 0.7 * smoothstep(0.7, 0.95, grain.tone));
  return vec4f(develop(light_sand(sand, surface.position, saturate(surface.around), surface.clip.xy), surface.clip.xy), 1.0);
}
