// Opens windows in the corners of a large piece. Behind so tight a curve the view folds over on itself in crisp-edged cells,
// too fine for the traced rays. Without them, a pale corner looks like milk.
//#include "jelly/view/shaders/surroundings.wgsl"

// A point of the surface, as the viewer meets it.
struct Sight {
  position: vec3f,
  view: vec3f,
  normal: vec3f,
}

fn brightness_of(light: vec3f) -> f32 {
  return min(greatest_primary(light), 1.0);
}

// `glimpse` is from `glimpse_at`.
fn with_glimpse(light: vec3f, sight: Sight, glimpse: vec4f) -> vec3f {
  if (glimpse.w <= 0.0) {
    return light;
  }
  let cosine = -dot(sight.view, sight.normal);
  // The outline keeps its traced light, whose dark line is what shows the shape of anything clear.
  let in_corner = glimpse.w * mix(0.5, 1.0, ramp(0.1, 0.5, cosine));
  let fold = sin(11.0 * brightness_of(light) - 17.0 * cosine);
  let share = ramp(0.15, 0.55, in_corner) * ramp(-0.15, 0.45, fold + 1.1 * in_corner);
  let behind = level_ground_at(sight.position, refract(sight.view, sight.normal, 0.62), 0.1);
  let through = max(min(behind * (1.5 * behind + 0.3), vec3f(0.88)) * saturate(glimpse.rgb), light);
  // Blended as lights rather than as depths of dye, the two would make a milky pink.
  const CUBE_ROOT = vec3f(1.0 / 3.0);
  let blended = mix(pow(light + 1e-6, CUBE_ROOT), pow(through + 1e-6, CUBE_ROOT), share);
  return blended * blended * blended;
}
