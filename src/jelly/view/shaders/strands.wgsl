// A strand is two horns, one from each face. Until it snaps, their tips meet.
//#include "jelly/view/shaders/crossing.wgsl"
//#include "jelly/view/shaders/other_pieces.wgsl"
//#include "jelly/view/shaders/picture.wgsl"
//#include "jelly/view/shaders/surroundings.wgsl"

// Mirrored in strand_layer.cpp.
const SIDES = 12u;
const RINGS = 14u;

struct Horn {
  @location(0) root: vec4f,
  @location(1) bend: vec3f,
  @location(2) tip: vec4f,
  @location(3) is_snapped: f32,
  @location(4) material: vec3f,
}

struct Fragment {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) radius: f32,
  @location(3) along: f32,
  @location(4) colour: vec3f,
}

fn horn_radius(horn: Horn, along: f32) -> f32 {
  let flare = square(square(1.0 - along));
  // It drains unevenly, and keeps swellings.
  let swelling = 1.0 + 0.3 * sin(PI * along) * sin(9.0 * along + dot(horn.material, vec3f(23.0, 31.0, 17.0)));
  let taper = swelling * mix(horn.tip.w, horn.root.w, 0.35 * square(1.0 - along) + 0.65 * flare);
  // A snapped end gathers into a bead.
  let bead = sqrt(saturate(1.0 - square((along - 0.93) / 0.07)));
  return mix(taper, max(taper * step(along, 0.93), 1.7 * horn.tip.w * bead), horn.is_snapped);
}

fn horn_centre(horn: Horn, along: f32) -> vec3f {
  return mix(mix(horn.root.xyz, horn.bend, along), mix(horn.bend, horn.tip.xyz, along), along);
}

@vertex
fn vs_main(horn: Horn, @builtin(vertex_index) index: u32) -> Fragment {
  const STEP = 0.02;
  let ring = f32(index / (SIDES + 1u)) / f32(RINGS - 1u);
  let along = ring * ring * (3.0 - 2.0 * ring);
  let angle = 2.0 * PI * f32(index % (SIDES + 1u)) / f32(SIDES);
  let run = horn_centre(horn, along + STEP) - horn_centre(horn, along - STEP);
  let axis = normalize(run + vec3f(1e-7));
  let side = normalize(cross(axis, horn.root.xyz - scene.eye));
  let outwards = side * cos(angle) + cross(axis, side) * sin(angle);
  let radius = horn_radius(horn, along);
  let narrowing = horn_radius(horn, along - STEP) - horn_radius(horn, min(along + STEP, 1.0));
  let position = horn_centre(horn, along) + outwards * radius;
  let normal = normalize(outwards * length(run) + axis * narrowing);
  let place = band_place(horn.material);
  let colour = select(mean_colour(place, place), scene.colour, scene.pattern == PLAIN);
  return Fragment(scene.clip_from_world * vec4f(position, 1.0), position, normal, radius, along, colour);
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
  let view = normalize(fragment.position - scene.eye);
  let normal = normalize(fragment.normal);
  let facing = saturate(-dot(view, normal));
  let inside = refract(view, normal, 1.0 / JELLY_INDEX);
  // Leaving a round thread bends a ray as much again as entering it did.
  let onwards = reflect(-view, inside);
  let behind = clamp(1.3 * surroundings(fragment.position, onwards, 0.1), vec3f(0.5 * daylight()), vec3f(4.0)) *
               through_pieces(fragment.position, onwards);
  // A thread also pipes light from the jelly at its ends, and so is less pale than its width alone would make it.
  let path = 3.0 * fragment.radius + mix(0.75, 0.3, ramp(0.1, 1.0, facing)) + 0.4 * square(1.0 - fragment.along);
  let outside = surroundings(fragment.position, reflect(view, normal), 0.08);
  let light = mix((behind + 1.4 * scene.glow) * pow(fragment.colour, vec3f(path)), outside, 0.35 * fresnel(max(facing, 0.3)));
  let pixel = develop(light, fragment.position, fragment.clip.xy);
  return vec4f(pixel.rgb, ramp(0.0, 0.12, fragment.along) * max(mix(0.8, 0.88, facing) * ramp(0.0, 0.3, facing), step(1.0, outside.g * fresnel(facing))));
}
