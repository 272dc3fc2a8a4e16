// The resting sand and the clumps, in the picture.
//#include "kinetic_sand/view/shaders/surface_vertex.wgsl"
//#include "kinetic_sand/view/shaders/sand_material.wgsl"
//#include "engine/studio/shaders/develop.wgsl"

const DENT_CM = 0.9;
const PIT_CM = 0.17;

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
  let fine = roll_dice(drawn_out, LINE_CM, grain_level(LINE_CM, 1.6 * pixel_cm)).x;
  let broad = roll_dice(place * vec3f(0.05, 1.0, 0.05), 4.0 * LINE_CM, 1.0).y;
  return 2.0 * fine + 1.6 * broad;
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
  // Single grains stand out when they are large enough to see, and clusters otherwise.
  let proud_cm = select(CLUSTER_CM, GRAIN_CM, pixel_cm < 0.6 * GRAIN_CM);
  let standoff = grain_standoff(surface.grain.xyz, normal * world_from_grain, own_view, proud_cm, pixel_cm);
  let place = surface.grain.xyz + own_view * (standoff * proud_cm);

  let grain = find_grain(place, GRAIN_CM, pixel_cm);
  let cluster = find_grain(place - GRAIN_CM * grain.offset, CLUSTER_CM, pixel_cm);
  let lump = find_grain(place - GRAIN_CM * grain.offset, LUMP_CM, pixel_cm);
  // Packing leaves shallow dents and patches, and here and there a cluster has been plucked out.
  let dent = find_grain(place, DENT_CM, 0.9 * DENT_CM);
  let pit = find_grain(place - GRAIN_CM * grain.offset, PIT_CM, pixel_cm);
  let pitted = smoothstep(0.8, 0.92, pit.tone + 0.3 * dent.tone) * smoothstep(0.3, 0.08, dot(pit.offset, pit.offset));
  let relief = vec3f(mix(1.25, 0.95, polish), mix(mix(0.62, 0.3, polish), 0.7, looseness), mix(0.1 * (1.0 - polish), 0.55, looseness));
  let tilt = mat3x3f(grain.offset, cluster.offset, lump.offset) * relief + dent.offset * mix(0.55, 0.16, polish) - pit.offset * (2.6 * pitted);
  let turned = world_from_grain * tilt;
  let lines = polish * striations(place, pixel_cm);
  let grain_normal = normalize(normal + turned - normal * dot(turned, normal) + vec3f(0.0, 0.07 * lines, 0.0));

  // Pores lie where grains and clusters meet, and where one is missing.
  let seams = vec3f(dot(grain.offset, grain.offset), dot(cluster.offset, cluster.offset), dot(lump.offset, lump.offset));
  let missing = smoothstep(vec2f(0.35), vec2f(0.95), -vec2f(grain.tone, cluster.tone));
  let pores = dot(seams, relief * vec3f(0.5, 0.5, 0.45)) + dot(missing, relief.xy * vec2f(0.28, 0.3)) + 0.3 * pitted;

  let tone = 1.0 + 0.2 * grain.tone + 0.07 * cluster.tone + 0.02 * lump.tone + 0.05 * dent.tone + 0.03 * lines + 0.07 * looseness - 0.05 * polish;
  let albedo = min(pick_colour(surface.colour_shares, 0.09 + 0.1 * looseness, place, pixel_cm) * tone, vec3f(0.97));
  let sand = Sand(albedo, normal, grain_normal, saturate(1.13 - pores), 0.7 * smoothstep(0.7, 0.95, grain.tone));
  return vec4f(develop(light_sand(sand, surface.position, saturate(surface.around), surface.clip.xy), surface.clip.xy), 1.0);
}
