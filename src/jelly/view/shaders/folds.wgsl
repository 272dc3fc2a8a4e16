// Behind a tight curve or an uneven surface, the view folds over on itself in crisp-edged cells, too fine for the traced
// rays. Without them, what is pale looks like milk, and what is torn looks like flesh.
//#include "jelly/view/shaders/noise.wgsl"
//#include "jelly/view/shaders/surroundings.wgsl"

// A point of the surface, as the viewer meets it.
struct Sight {
  position: vec3f,
  rest: vec3f,
  view: vec3f,
  normal: vec3f,
}

fn brightness_of(light: vec3f) -> f32 {
  return min(greatest_primary(light), 1.0);
}

// Opens windows in a corner. `glimpse` is from `glimpse_at`.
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

fn with_folds(light: vec3f, sight: Sight, colour: vec3f, unevenness: f32) -> vec3f {
  if (unevenness <= 0.0) {
    return light;
  }
  let tilt = dot(sight.normal, 11.0 * sight.view + vec3f(1.5, 1.2, -1.5));
  let fold = sin(tilt + 5.5 * brightness_of(light) + 2.4 * noise(5.0 * sight.rest).w);
  let pale = 1.22 * light + 0.04 * brightness_of(light) * tint(colour, 0.05);
  let folded = mix(pale, 0.74 * light * tint(colour, 0.15), ramp(0.1, 0.85, fold));
  // In clear jelly they would be taken for cracked ice.
  return mix(light, folded, unevenness * (1.0 - 0.8 * clearness()));
}
