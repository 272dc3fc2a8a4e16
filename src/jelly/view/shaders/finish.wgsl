// The normal of the jelly's surface, with all that is too fine for its field.
//#include "jelly/view/shaders/noise.wgsl"
//#include "jelly/view/shaders/surface.wgsl"

// The slope that a surface has beyond that of its field: a faint waviness, nicks along the edges, pits that
// bubbles have left, and on a torn face, roughness.
fn fine_slope(rest: vec3f, torn: f32, thinness: f32) -> vec3f {
  var slope = 0.009 * noise(rest * 6.0).xyz + (0.0008 + 0.008 * square(thinness)) * noise(rest * 24.0).xyz;
  let pits = noise(rest * 58.0);
  slope += pits.xyz * (0.0005 + 0.006 * square(thinness) + 0.12 * ramp(0.88, 0.95, pits.w));
  if (torn > 0.02) {
    let ridges = noise(rest * 9.0 + 40.0 * slope);
    let chips = noise(rest * 17.0 + 2.0 * ridges.xyz);
    let rough = ramp(-0.2, 0.7, noise(rest * 5.0).w);
    slope += torn * (0.085 * ridges.xyz * clamp(ridges.w * 22.0, -1.0, 1.0) + 0.06 * rough * chips.xyz * clamp(chips.w * 12.0, -1.0, 1.0) +
                     (0.016 + 0.034 * rough) * noise(rest * 46.0).xyz);
  }
  return slope;
}

// A blade leaves faint, long scores.
fn knife_marks(rest: vec3f) -> vec3f {
  const ACROSS = vec3f(0.68, 0.27, 0.68);
  let scores = noise(rest * 2.5 + ACROSS * (34.0 * dot(rest, ACROSS)));
  return ACROSS * (0.011 * dot(scores.xyz, ACROSS) * ramp(-0.3, 0.6, noise(rest * 3.0).w));
}

fn front_normal(body: Body, rest: vec3f, fine: vec3f) -> vec3f {
  let outwards = normalize(field_at(body, rest).xyz + vec3f(1e-7));
  var slope = fine - ripple_at(body.index, rest).xyz;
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

// Tipped, if need be, so that the viewer sees its front.
fn facing(view: vec3f, normal: vec3f) -> vec3f {
  return normalize(normal - view * max(dot(normal, view) + 0.04, 0.0));
}
