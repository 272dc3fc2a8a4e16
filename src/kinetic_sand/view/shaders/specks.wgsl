// Crumbs, and the loose grains that make a broken surface's outline rough, in the picture.
//#include "kinetic_sand/view/shaders/speck_vertex.wgsl"
//#include "kinetic_sand/view/shaders/sand_material.wgsl"

struct Disc {
  @builtin(position) clip: vec4f,
  // With the radius.
  @location(0) @interpolate(flat, either) centre: vec4f,
  // With the look, from 0 to 1.
  @location(1) @interpolate(flat, either) normal: vec4f,
  @location(2) @interpolate(flat, either) colour_shares: vec4f,
  @location(3) offset: vec3f,
  @location(4) @interpolate(flat, either) opacity: f32,
}

@vertex
fn vs_main(vertex: SpeckVertex) -> Disc {
  const LEAST_PIXELS = 0.62;
  let speck = place_speck(vertex, LEAST_PIXELS);
  var disc: Disc;
  if (speck.radius == 0.0) {
    disc.clip = vec4f(0.0, 0.0, -1.0, 1.0);
    return disc;
  }
  let corner = corner_position(speck);
  // It is drawn as deep as its near side, or what it lies on would cut it in half.
  let blurred = corner + speck.top * (speck.corner.y * speck.radius * (speck.stretch - 1.0));
  disc.clip = studio.clip_from_world * vec4f(blurred + normalize(studio.eye - corner) * (0.8 * speck.radius), 1.0);
  disc.opacity = inverseSqrt(speck.stretch);
  disc.centre = vec4f(speck.centre, speck.radius);
  disc.normal = vec4f(speck.normal, f32(vertex.tags.x) / 255.0);
  disc.colour_shares = speck.colour_shares;
  disc.offset = (corner - speck.centre) / speck.radius;
  return disc;
}

@fragment
fn fs_main(disc: Disc) -> @location(0) vec4f {
  let radius = disc.centre.w;
  let pixel_cm = pixel_width(disc.centre.xyz);
  let from_centre = length(disc.offset);
  if (from_centre > WIDEST_OUTLINE + 0.5 * pixel_cm / radius) {
    discard;
  }
  let own_place = disc.normal.w * vec3f(71.3, 37.9, 53.1);
  let place = own_place + disc.offset * radius;
  let lobe = find_grain(own_place + disc.offset, 0.95, 0.2);
  let grain = find_grain(place, GRAIN_CM, pixel_cm);
  let cluster = find_grain(place - GRAIN_CM * grain.offset, CLUSTER_CM, pixel_cm);
  // It is a few lobes stuck together, a little flattened, and a grain is in or out as a whole.
  let outwards = disc.offset / max(from_centre, 0.01);
  let lobed = 0.5 * lobe.tone + 0.7 * dot(outwards, lobe.offset);
  let ragged = 1.4 * dot(outwards, GRAIN_CM * grain.offset + 0.6 * CLUSTER_CM * cluster.offset) / radius;
  let thin_way = dot(outwards, normalize(sin(own_place) + disc.normal.xyz));
  let outline = clamp(0.92 + lobed + ragged - 0.5 * thin_way * thin_way, 0.25, WIDEST_OUTLINE);
  let coverage = saturate(0.5 + (outline - from_centre) * radius / pixel_cm);
  if (coverage < 0.12) {
    discard;
  }

  let across = disc.offset / max(outline, from_centre);
  let bulge = across + studio.pass_axis * sqrt(saturate(1.0 - dot(across, across)));
  // A speck is lit much as the surface that it lies on, the more so the smaller it is.
  let normal = normalize(bulge + disc.normal.xyz * mix(1.7, 0.9, saturate(radius / 0.14)));
  let offsets = mat3x3f(grain.offset, cluster.offset, lobe.offset);
  let grain_normal = normalize(normal + offsets * vec3f(1.2, 1.1, 1.5));
  let tone = 1.1 + 0.3 * grain.tone + 0.09 * cluster.tone;
  let underside = ramp(0.25, -0.8, dot(bulge, disc.normal.xyz));
  let exposure = saturate(1.2 - 0.5 * underside - dot(offset_squares(offsets), vec3f(0.7, 0.45, 0.4)));
  let is_mixed = disc.colour_shares.x == 0.25;
  let mixture = sand_colour(disc.colour_shares + 0.2 * vec4f(grain.offset, -dot(grain.offset, vec3f(1.0))));
  let colour = select(sand_colour(disc.colour_shares), mixture * mix(vec3f(1.0), BLENDED_TINT, scene.show_layers), is_mixed);
  let sand = Sand(colour, tone, normal, grain_normal, exposure, glint_of(grain), 0.0, 0.7);
  let position = disc.centre.xyz + (across + 0.4 * studio.pass_axis) * radius;
  return vec4f(paint_sand(sand, position, disc.clip.xy), coverage * disc.opacity);
}
