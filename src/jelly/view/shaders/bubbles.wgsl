// The bubbles along one straight part of a ray.
//#include "jelly/view/shaders/piece.wgsl"
//#include "jelly/view/shaders/room.wgsl"

struct Bubbles {
  light: vec3f,
  passed: f32,
  // Of the one that the ray meets, or far away.
  depth: f32,
}

fn bubbles_along(index: i32, origin: vec3f, direction: vec3f, reach: f32, glow: vec3f, colour: vec3f) -> Bubbles {
  // A pixel or so, which softens each outline. Deeper bubbles are softer still.
  let least_blur = 1.3 / scene.picture_size.y;
  var nearest = vec4f(0.0, 0.0, 0.0, 2.0);
  var depth = 0.0;
  var radius = 1.0;
  let inclusions = pieces.all[index].inclusions;
  for (var bubble = byte_of(inclusions, 0); bubble < byte_of(inclusions, 1); bubble++) {
    let sphere = pieces.bubbles[bubble];
    let along = dot(sphere.xyz - origin, direction);
    let aside = (origin + direction * along - sphere.xyz) / sphere.w;
    let off_centre = dot(aside, aside);
    if (off_centre < nearest.w && along > 0.0 && along < reach) {
      nearest = vec4f(aside, off_centre);
      depth = along;
      radius = sphere.w;
    }
  }
  if (nearest.w >= 2.0) {
    return Bubbles(vec3f(0.0), 1.0, 100.0);
  }
  // The middle of a bubble is a window. Beyond the critical angle it is a mirror.
  let off_centre = sqrt(nearest.w);
  let soft = (least_blur + 0.022 * depth) / radius;
  let mirror = ramp(0.6 - soft, 0.74 + soft, off_centre) * ramp(1.0 + soft, 1.0 - soft, off_centre);
  let key_side = key_across(direction);
  let towards_key = dot(nearest.xyz, key_side);
  let body = ramp(1.0 + soft, 1.0 - soft, off_centre);
  let spot = ramp(0.3 + soft, 0.1, distance(nearest.xyz, 0.5 * key_side)) / (1.0 + 3.0 * soft);
  let shine = 2.6 * spot + mirror * 0.5 * ramp(0.1, -0.9, towards_key) + body * 0.07;
  let light = 0.25 * glow * mirror + shine * tint(colour, 0.06) * (1.0 - 0.3 * clearness() - 0.55 * scene.glow);
  return Bubbles(light * pow(colour, vec3f(0.12 + 1.5 * depth)), 1.0 - 0.72 * mirror - 0.06 * body, depth);
}
