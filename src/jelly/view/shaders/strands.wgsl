// A strand is two horns, one from each face. Until it snaps, their tips meet.
//#include "jelly/view/shaders/crossing.wgsl"
//#include "jelly/view/shaders/noise.wgsl"
//#include "jelly/view/shaders/other_pieces.wgsl"
//#include "jelly/view/shaders/picture.wgsl"
//#include "jelly/view/shaders/surroundings.wgsl"
//#include "jelly/view/shaders/traced.wgsl"

// Mirrored in strand_layer.cpp.
const SIDES = 12u;
const RINGS = 14u;

struct Horn {
  @location(0) root: vec4f,
  @location(1) bend: vec3f,
  @location(2) tip: vec4f,
  @location(3) is_snapped: f32,
  @location(4) material: vec3f,
  @location(5) piece: f32,
}

struct Fragment {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) radius: f32,
  @location(3) along: f32,
  @location(4) colour: vec3f,
  @location(5) seed: f32,
  // The pixel of the piece whose light is piped along this side of the horn.
  @location(6) source: vec2f,
  @location(7) @interpolate(flat, either) piece: i32,
}

fn seed_of(horn: Horn) -> f32 {
  return dot(horn.material, vec3f(23.0, 31.0, 17.0));
}

fn horn_radius(horn: Horn, along: f32) -> f32 {
  let flare = square(square(1.0 - along));
  // It drains unevenly, and keeps swellings.
  let swelling = 1.0 + 0.32 * sin(PI * along) * sin(9.0 * along + seed_of(horn));
  let taper = swelling * mix(horn.tip.w, horn.root.w, 0.55 * square(1.0 - along) + 0.45 * flare);
  // A snapped end is rounded, and a fine one gathers into a bead.
  let bead_radius = horn.tip.w + 0.004;
  let from_tip = (1.0 - along) * distance(horn.root.xyz, horn.tip.xyz) / (1.4 * bead_radius + 1e-5);
  let bead = bead_radius * sqrt(saturate(1.0 - square(from_tip - 1.0)));
  return mix(taper, max(taper * step(1.0, from_tip), bead), horn.is_snapped);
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
  let colour = select(mean_colour(place, place), scene.colour, is_plain());
  let source = scene.clip_from_world * vec4f(horn.root.xyz + outwards * (0.6 * horn.root.w), 1.0);
  let source_pixel = (vec2f(0.5, -0.5) * source.xy / source.w + 0.5) * scene.picture_size;
  return Fragment(scene.clip_from_world * vec4f(position, 1.0), position, normal, radius, along, colour, seed_of(horn),
                  source_pixel, i32(horn.piece));
}

// A thread is a lens. It shows what is behind it, a little tinted, between dark edges, with a bright line of gathered
// light on the side away from the window.
@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
  let view = normalize(fragment.position - scene.eye);
  let wrinkles = noise(vec3f(6.0 * fragment.along + fragment.seed, 1.6 * fragment.normal.xy)).xyz;
  let normal = normalize(normalize(fragment.normal) + 0.09 * wrinkles + 0.06 * noise(26.0 * fragment.position).xyz);
  let facing = saturate(-dot(view, normal));
  // Across a thread a few pixels wide, sharp lines would come out dotted.
  let swing = length(fwidth(normal));
  let inside = refract(view, normal, 1.0 / JELLY_INDEX);
  // Leaving a round thread bends a ray as much again as entering it did.
  let onwards = reflect(-view, inside);
  let seen = 1.5 * surroundings(fragment.position, onwards, 0.03 + 0.5 * swing, SHADING);
  let darkest = vec3f(mix(0.7, 0.45, fragment.along) * daylight());
  let behind = clamp(seen, darkest, vec3f(1.5)) * through_pieces(fragment.position, onwards);
  let aslant = normal + view * facing;
  let gathered = ramp(0.22 + swing, 0.0, abs(dot(aslant, key_across(view)) + 0.5)) * 0.22 / (0.22 + swing);
  let is_over_face = ramp(0.8, 0.4, least_primary(through_pieces(fragment.position, view)));
  let is_edge = ramp(0.74 + 0.4 * swing, 0.56 - 0.4 * swing, facing) * (1.0 - 0.55 * is_over_face);
  let path = 5.0 * fragment.radius + mix(0.14, 0.45, scene.glow) + 0.65 * is_edge + 0.6 * square(1.0 - fragment.along);
  let entering = behind * (1.0 - 0.35 * is_edge) + 0.9 * gathered * daylight() + 0.6 * scene.glow;
  let passed = entering * pow(fragment.colour, vec3f(path));
  // Near its root it pipes the light of the piece, which hides the join.
  let piped = traced_at(fragment.source, fragment.piece, fragment.colour).rgb;
  let body = mix(piped, passed, ramp(0.25, 0.85, fragment.along + 0.25 * is_edge));
  let mirrored = fresnel(max(facing, 0.35)) * 1.5 * lamps(reflect(view, normal), 0.05 + swing);
  let glint = mirrored / (1.0 + 5.0 * swing * mirrored.g);
  let pixel = develop(body + glint, fragment.position, fragment.clip.xy);
  // Where it lies over the face, its root blends into it.
  let rooted = mix(ramp(0.04, 0.2, fragment.along), ramp(0.08, 0.45, fragment.along), is_over_face);
  let cover = max(mix(0.85, 0.95, max(is_edge, gathered)) * ramp(0.0, 0.15, facing), saturate(glint.g));
  return vec4f(pixel.rgb, cover * rooted);
}
