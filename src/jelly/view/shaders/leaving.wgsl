// The part of a ray that gets out through a wall of the jelly, and what it sees.
//#include "jelly/view/shaders/crossing.wgsl"
//#include "jelly/view/shaders/other_pieces.wgsl"
//#include "jelly/view/shaders/surroundings.wgsl"

struct Leaving {
  light: vec3f,
  // Of the ray, the share that leaves.
  share: f32,
}

// `passed` is what other pieces let through. That is slow to find, so a ray whose `weight` is small takes it from the
// last that left.
fn leave(own: i32, position: vec3f, normal: vec3f, direction: vec3f, blur: f32, weight: f32,
         passed: ptr<function, vec3f>) -> Leaving {
  const LEAST_TRACED_WEIGHT = 0.1;
  // Gelatin is a little cloudy, which softens the critical angle.
  const CRITICAL_SOFTNESS = 0.13;
  let incidence = dot(direction, normal);
  let cosine_squared = 1.0 - JELLY_INDEX * JELLY_INDEX * (1.0 - incidence * incidence);
  let cosine = sqrt(max(cosine_squared, 0.0) + 0.03 * ramp(0.3, 0.0, cosine_squared));
  var leaving = Leaving(vec3f(0.0), (1.0 - fresnel(cosine)) * ramp(-CRITICAL_SOFTNESS, CRITICAL_SOFTNESS, cosine_squared));
  if (leaving.share > 0.0) {
    let heading = normalize(JELLY_INDEX * (direction - normal * incidence) + normal * cosine);
    // One primary has to carry the whole view, so its contrast is raised.
    let plain = surroundings(position, heading, blur);
    let contrasty = daylight() * mix(0.04, mix(0.42, 0.2, ramp(0.3, 0.8, pieces.all[own].radius)), ramp(-0.1, 0.1, heading.y)) +
                    1.55 * plain * mix(min(plain * sqrt(plain), vec3f(1.0)), vec3f(1.6), scene.glow);
    // A lamp seen through the jelly must not become a flat patch.
    let seen = contrasty / (1.0 + 0.16 * max(contrasty - 1.0, vec3f(0.0)));
    let freshness = ramp(LEAST_TRACED_WEIGHT, 2.0 * LEAST_TRACED_WEIGHT, weight * leaving.share);
    if (freshness > 0.0) {
      *passed = mix(*passed, through_other_pieces(position, heading, own, 3), freshness);
    }
    // In Glow mode the light that the walls trap escapes at a graze, which draws them in bright lines.
    let trapped = 3.4 * scene.glow * square(1.0 - leaving.share);
    leaving.light = (seen * *passed + glow_of(*passed) + trapped) * leaving.share;
  }
  // Where the jelly wets the plate there is no air between them, and the plate is seen at any angle.
  let wetted = 0.85 * ramp(0.03, 0.008, position.y - ground_height(position.xz)) * ramp(-0.6, -0.92, normal.y);
  if (wetted > 0.0) {
    leaving = Leaving(mix(leaving.light, 1.15 * ground_at(position.xz, blur), wetted), mix(leaving.share, 1.0, wetted));
  }
  return leaving;
}
