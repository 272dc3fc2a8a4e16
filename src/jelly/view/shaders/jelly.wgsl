// The jelly's wet surface: what it mirrors, and where it bends the view on its way in.
//#include "jelly/view/shaders/interior.wgsl"
//#include "jelly/view/shaders/picture.wgsl"
//#include "jelly/view/shaders/surface.wgsl"

struct Fragment {
  @builtin(position) clip: vec4f,
  @location(0) @interpolate(perspective, centroid) rest: vec3f,
  @location(1) @interpolate(perspective, centroid) position: vec3f,
  @location(2) @interpolate(flat, either) piece: i32,
}

@vertex
fn vs_main(vertex: MeshVertex) -> Fragment {
  let point = surface_point(vertex);
  return Fragment(scene.clip_from_world * vec4f(point.position, 1.0), point.rest, point.position, i32(vertex.piece));
}

// The slope that a surface has beyond that of its field: a faint waviness, and on a torn face, roughness.
fn fine_slope(rest: vec3f, torn: f32) -> vec3f {
  var slope = 0.011 * noise(rest * 6.0).xyz + 0.004 * noise(rest * vec3f(24.0, 13.0, 24.0)).xyz;
  if (torn > 0.02) {
    let ridges = noise(rest * 15.0 + 40.0 * slope);
    slope += torn * (0.075 * ridges.xyz * clamp(ridges.w * 9.0, -1.0, 1.0) + 0.06 * noise(rest * 43.0).xyz);
  }
  return slope;
}

fn front_normal(body: Body, rest: vec3f, torn: f32) -> vec3f {
  let outwards = normalize(field_at(body, rest).xyz + vec3f(1e-7));
  var slope = fine_slope(rest, torn) - ripple_at(body.index, rest).xyz;
  let seam = pieces.all[body.index].seam;
  if (seam > 0.0) {
    const STEP = 0.02;
    let ahead = vec3f(grain_at(body, rest + vec3f(STEP, 0.0, 0.0)).filling,
                      grain_at(body, rest + vec3f(0.0, STEP, 0.0)).filling,
                      grain_at(body, rest + vec3f(0.0, 0.0, STEP)).filling);
    slope += (ahead - grain_at(body, rest).filling) * (seam / STEP);
  }
  return world_normal(place(body, rest), outwards + slope - outwards * dot(slope, outwards));
}

// A band of gloss that sweeps from one lower corner to the opposite upper one.
fn shimmer_at(position: vec3f, normal: vec3f) -> f32 {
  let behind = mix(-1.0, 2.2, scene.shimmer) - dot(position, vec3f(0.6, 0.8, 0.0)) - 0.12 * normal.y;
  return step(1e-4, scene.shimmer) * (0.6 * ramp(0.13, 0.0, abs(behind)) + 0.35 * ramp(0.04, 0.0, abs(behind - 0.22)));
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4f {
  let body = body_of(fragment.piece);
  let view = normalize(fragment.position - scene.eye);
  let torn = grain_at(body, fragment.rest).torn;
  var normal = front_normal(body, fragment.rest, torn);
  normal = normalize(normal - view * max(dot(normal, view) + 0.04, 0.0));

  var inside = light_from_inside(body, fragment.rest, refract(view, normal, 1.0 / JELLY_INDEX));
  // A torn face is frosted: it scatters a little of whatever light reaches it.
  let frost = (0.5 + 0.5 * dot(normal, TOWARDS_KEY)) * sqrt(colour_at(body, fragment.rest));
  inside = mix(inside, frost, 0.2 * torn);

  let mirrored = reflect(view, normal);
  let outside = surroundings(fragment.position, mirrored, 0.025 + 0.03 * torn);
  let light = mix(inside, outside, fresnel(-dot(view, normal))) + shimmer_at(fragment.position, normal);
  return develop(light, fragment.position, fragment.clip.xy);
}
