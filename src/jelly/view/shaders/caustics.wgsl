// Light from the window, followed through the jelly from each vertex that faces it, and splatted where it lands.
// A vertex that touches the ground leaves a wet mark in the alpha instead.
//#include "jelly/view/shaders/crossing.wgsl"
//#include "jelly/view/shaders/dye.wgsl"
//#include "jelly/view/shaders/fruit.wgsl"
//#include "jelly/view/shaders/surface.wgsl"

struct Splat {
  @builtin(position) clip: vec4f,
  @location(0) offset: vec2f,
  @location(1) light: vec4f,
  // Where it lies among the folds, and how strongly they show.
  @location(2) folds: vec3f,
}

struct Photon {
  origin: vec3f,
  direction: vec3f,
  light: vec3f,
}

fn follow(body: Body, entry: SurfacePoint) -> Photon {
  // The waviness of the surface is what gathers the light into folds.
  let normal = normalize(entry.normal + 0.11 * noise(entry.rest * 6.0).xyz);
  var photon = Photon(entry.position, refract(-TOWARDS_KEY, normal, 1.0 / JELLY_INDEX), vec3f(1.0));
  var rest = entry.rest;
  var dye = no_dye();
  for (var count = 0; count < 3; count++) {
    let crossing = cross_piece(body, rest, photon.origin, photon.direction);
    if (find_fruit(body, photon.origin, photon.direction, crossing.length, rest, crossing.rest).cover > 0.5) {
      break;
    }
    dye = dye_along(dye, body, rest, crossing.rest, crossing.length);
    rest = crossing.rest;
    photon.origin = crossing.position;
    // The swirl's colours, averaged along so long a path, would be nearly white.
    let deepening = select(vec3f(1.0), at_full_strength(dye.colour), scene.pattern == SWIRL);
    photon.light = tint(dye.colour * deepening, dye.length);
    if (crossing.position.y < ground_height(crossing.position.xz) + 0.015) {
      return Photon(photon.origin, -UP, 0.24 * photon.light);
    }
    let onwards = refract(photon.direction, -crossing.normal, JELLY_INDEX);
    if (dot(onwards, onwards) > 0.0) {
      return Photon(photon.origin, onwards, photon.light * (1.0 - fresnel(abs(dot(onwards, crossing.normal)))));
    }
    photon.direction = reflect(photon.direction, crossing.normal);
  }
  return Photon(photon.origin, UP, vec3f(0.0));
}

// Spreads `total` over a disc.
fn splat_corner(place: vec2f, radius: f32, total: vec4f, corner: u32) -> Splat {
  let offset = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0;
  return Splat(map_clip(place + offset * radius), offset, total * 3.0 / (PI * radius * radius),
               vec3f(place + offset * radius, 0.0));
}

@vertex
fn vs_main(vertex: MeshVertex, @builtin(vertex_index) corner: u32) -> Splat {
  let nothing = Splat(vec4f(2.0, 2.0, 0.0, 1.0), vec2f(0.0), vec4f(0.0), vec3f(0.0));
  let entry = surface_point(vertex);
  let touching = ramp(0.03, 0.008, abs(entry.position.y - ground_height(entry.position.xz)));
  if (touching > 0.0) {
    // A small piece has more surface to weep from.
    let largeness = ramp(0.25, 0.8, pieces.all[i32(vertex.piece)].radius);
    // Few vertices lie around a corner of the foot. With no juice beyond it, it would seem to hover.
    let outlying = distance(entry.position.xz, pieces.all[i32(vertex.piece)].centre.xz) / pieces.all[i32(vertex.piece)].radius;
    let wetness = touching * vertex.area * mix(2.6, 1.25 + 1.4 * ramp(0.62, 0.8, outlying), largeness);
    return splat_corner(entry.position.xz, mix(0.11, 0.18, largeness), vec4f(0.0, 0.0, 0.0, wetness), corner);
  }
  let facing = dot(entry.normal, TOWARDS_KEY);
  if (facing < 0.0 && !is_plain()) {
    // The shade map knows one colour only, so the far side's glow brings a pattern's own into the shadow.
    let glow = tint(colour_at(body_of(i32(vertex.piece)), entry.rest), 1.0) * (-0.3 * facing * vertex.area);
    return splat_corner(cast_down(entry.position), 0.14, vec4f(glow, 0.0), corner);
  }
  if (facing < 0.05) {
    return nothing;
  }
  let photon = follow(body_of(i32(vertex.piece)), entry);
  if (photon.direction.y > -0.1) {
    return nothing;
  }
  let place = ground_hit(photon.origin, photon.direction);
  // The window is large, so a caustic blurs as it travels. Beyond the plate, which hides its shadow, a bright one would
  // look adrift.
  let radius = min(0.05 + 0.035 * distance(photon.origin, vec3f(place.x, 0.0, place.y)), 0.2);
  let flux = KEY_SHARE * vertex.area * facing / TOWARDS_KEY.y * ramp(-0.1, -0.3, photon.direction.y) *
             ramp(0.05, -0.2, length(place) - PLATE_RADIUS);
  // A caustic of white light would burn out to a flat patch, and so would any in a pattern's pale shadow.
  let light = photon.light * flux * (1.0 - 0.9 * least_primary(photon.light)) * select(0.5, 0.8, is_plain());
  var splat = splat_corner(place, radius, vec4f(light, 0.0), corner);
  // The folds swing further than the jelly does, and blur out with the caustic. Under the jelly they are faint.
  let is_underneath = photon.direction.y == -1.0;
  let strength = ramp(0.1, 0.055, radius) * select(0.42, 0.3, is_underneath);
  splat.folds += vec3f(-2.5 * pieces.all[i32(vertex.piece)].centre.xz, strength);
  return splat;
}

// The mesh is too coarse to draw the bright lines into which a caustic gathers. These average about 1.
fn folds_at(place: vec2f) -> f32 {
  let turned = place * mat2x2f(5.5, 12.0, 7.5, -9.0);
  let waves = sin(turned + 1.5 * sin(0.8 * turned.yx + vec2f(0.0, 2.0)));
  return 0.5 + 1.7 * exp(-3.5 * abs(waves.x + waves.y));
}

@fragment
fn fs_main(splat: Splat) -> @location(0) vec4f {
  let folded = mix(1.0, folds_at(splat.folds.xy), splat.folds.z);
  return splat.light * folded * square(saturate(1.0 - dot(splat.offset, splat.offset)));
}
