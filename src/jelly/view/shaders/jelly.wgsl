// The jelly's wet surface: what it mirrors, over what was traced through it.
//#include "jelly/view/shaders/crossing.wgsl"
//#include "jelly/view/shaders/finish.wgsl"
//#include "jelly/view/shaders/glimpse.wgsl"
//#include "jelly/view/shaders/other_pieces.wgsl"
//#include "jelly/view/shaders/picture.wgsl"
//#include "jelly/view/shaders/surroundings.wgsl"
//#include "jelly/view/shaders/thin_parts.wgsl"
//#include "jelly/view/shaders/traced.wgsl"

const TOWARDS_SKY = vec3f(-0.55, 0.78, 0.3);

struct Fragment {
  @builtin(position) clip: vec4f,
  @location(0) @interpolate(perspective, centroid) rest: vec3f,
  @location(1) @interpolate(perspective, centroid) position: vec3f,
  @location(2) @interpolate(flat, either) piece: i32,
  @location(3) curved: f32,
  @location(4) openness: f32,
  @location(5) glimpse: vec4f,
  // 1 in a neck or a dent, which the lamps in front put glints on.
  @location(6) lamplit: f32,
}

@vertex
fn vs_main(vertex: MeshVertex) -> Fragment {
  let point = surface_point(vertex);
  let body = body_of(i32(vertex.piece));
  let openness = mix(openness_at(point.position, point.normal, body.index), 1.0, scene.glow);
  var drawn_out = 0.0;
  var glimpse = vec4f(0.0);
  if (largeness_of(whole_of(body)) > 0.0) {
    let unbend = place(body, point.rest).unbend;
    drawn_out = drawn_out_at(body, point, unbend);
    glimpse = glimpse_at(body, point, unbend, drawn_out);
  }
  return Fragment(scene.clip_from_world * vec4f(point.position, 1.0), point.rest, point.position, body.index,
                  curvedness_at(body, point), openness, glimpse, ramp(0.4, 0.8, drawn_out));
}

// A band of gloss that sweeps from one lower corner to the opposite upper one.
fn shimmer_at(position: vec3f, normal: vec3f) -> f32 {
  let behind = mix(-1.0, 2.2, scene.shimmer) - dot(position, vec3f(0.6, 0.8, 0.0)) - 0.12 * normal.y;
  return 0.6 * ramp(0.13, 0.0, abs(behind)) + 0.35 * ramp(0.04, 0.0, abs(behind - 0.22));
}

// Light that has only just entered is scattered straight back out of an edge, and out of a frosted face.
fn with_frost(light: vec3f, colour: vec3f, normal: vec3f, thinness: f32, torn: f32, hollowness: f32) -> vec3f {
  let lit = 0.75 + 0.6 * dot(normal, TOWARDS_KEY);
  // The top catches the most, and would otherwise show only the shaded plate.
  let topped = light + 0.11 * daylight() * (1.0 - least_primary(colour)) * square(max(normal.y, 0.0)) * tint(colour, 1.0);
  let edged = mix(topped, 1.7 * lit * tint(colour, 0.5), 0.02 * thinness);
  // The lip of a tear is a prism, and turns the light aside. That is what outlines the hollow.
  let is_lip = hollowness * ramp(0.0, 0.25, torn) * ramp(0.6, 0.3, torn);
  let lipped = edged * mix(1.0, 0.55 + 0.5 * lit, is_lip * (1.0 - 0.75 * clearness()));
  let frost = 1.25 * lit * lit * (0.8 + 0.35 * normal.y) * tint(colour, mix(0.7, 0.27, ramp(0.4, 1.1, lit)));
  let is_torn = 0.7 * ramp(0.4, 0.9, torn);
  // Its roof and its near wall are in shade and its floor is lit, which is what shows it to be a hollow.
  // In clear jelly a grey shade would look like metal or ice, so there it only deepens the tint.
  let shaded = mix(0.56 * tint(colour, 0.22), 0.95 * colour * colour, clearness());
  let modelling = mix(shaded, vec3f(mix(1.22, 1.0, clearness())), ramp(-0.15, 0.75, dot(normal, TOWARDS_SKY)));
  // Facing the window, as much frost would turn it an opaque pink.
  let is_faint = max(max(scene.glow, clearness()), max(ramp(0.85, 1.2, lit), ramp(0.9, 0.4, hollowness)));
  // Through the roof of a tear in clear jelly, the table's brown would look like something set inside.
  let unstained = mix(lipped, max(lipped.g, 0.42) * vec3f(0.96, 1.0, 0.85), 0.5 * clearness() * ramp(0.1, 0.5, torn));
  let frosted = mix(unstained, frost, mix(0.24, 0.03, is_faint) * is_torn);
  return frosted * mix(vec3f(1.0), modelling, hollowness * is_torn * (1.0 - 0.5 * scene.glow));
}

// Clear jelly hides its own shape. So the slopes of a dent or a ripple are lit where they face the sky, and shaded
// where they face away.
fn with_relief(light: vec3f, colour: vec3f, tilt: vec3f) -> vec3f {
  let skywards = tanh(3.0 * dot(tilt, TOWARDS_SKY));
  let shaded = light * mix(vec3f(1.0), mix(0.45, 0.85, ramp(0.05, 0.3, least_primary(light))) * tint(colour, 0.3), saturate(-skywards));
  return mix(shaded, 1.25 * tint(colour, 0.5), 0.6 * square(saturate(skywards)));
}

// The juice at the foot traps a little light, and then thins out to show the plate.
fn with_foot(light: vec3f, colour: vec3f, position: vec3f, cling: f32) -> vec3f {
  if (cling == 0.0) {
    return light;
  }
  let unbroken = 0.65 + 0.35 * sin(11.0 * position.x - 8.0 * position.z);
  let lined = light * mix(vec3f(1.0), 0.7 * tint(colour, 0.12), ramp(0.4, 0.0, abs(cling - 0.45)) * unbroken);
  let plate = CHINA * daylight() * (1.0 - 0.2 * clearness()) * shade_at(position.xz);
  return mix(lined, plate * tint(colour, mix(0.6, 0.1, cling) + clearness()), 0.8 * ramp(0.55, 1.0, cling));
}

// `swing` is how far the normal turns in a pixel.
fn glint_at(fragment: Fragment, mirrored: vec3f, reflectance: f32, grain: Grain, swing: f32) -> vec3f {
  let curve_blur = (1.0 - 0.6 * grain.torn) * fragment.curved * mix(25.0, 75.0, grain.cut) / scene.picture_size.y;
  let blur = 0.02 + 0.5 * grain.cut * swing + 0.01 * grain.torn + curve_blur;
  // A glint along a whole edge would look drawn.
  let unbroken = ramp(-0.5, 0.6, sin(9.0 * fragment.rest.y + 5.0 * fragment.rest.x));
  let strips = strip_lights(mirrored) * (0.4 + square(saturate(fragment.curved) * unbroken));
  var seen = soft_surroundings(fragment.position, mirrored, blur);
  let is_torn_off = max(ramp(0.1, 0.4, grain.torn), chunkiness_of(fragment.piece) * (1.0 - grain.cut));
  let is_glinting = max(is_torn_off, fragment.lamplit);
  if (is_glinting > 0.0) {
    seen += is_glinting * mix(0.8, 0.4, scene.glow) * front_lights(mirrored);
  }
  let sheen = reflectance * (seen + strips);
  // A lamp would flood a flat face with white, so there it is no more than a veil.
  var most_veil = mix(mix(0.2, 0.15, grain.cut), 0.07, scene.glow);
  if (grain.cut * sheen.g > 0.15 * most_veil) {
    // The juice on a cut face lies in patches, which break the veil up.
    most_veil *= mix(1.0, mix(0.3, 1.7, ramp(-0.15, 0.45, noise(8.0 * fragment.rest).w)), grain.cut);
  }
  let veil = sheen * most_veil / (most_veil + max(sheen.g - 0.5 * most_veil, 0.0));
  // A torn side that faces the window would mirror it all over, like raw meat. Only its crests do.
  let crested = sheen * (1.0 - 0.65 * grain.torn * chunkiness_of(fragment.piece) * ramp(1.2, 0.4, sheen.g));
  let glint = mix(veil, crested, saturate(max(fragment.curved, grain.torn))) + reflectance * back_light(mirrored, blur + 0.16 * grain.cut);
  // At full strength it would be a flat white patch on a drooping slice, and a dotted line on an edge narrower than a pixel.
  return glint / (1.0 + glint.g * (0.9 * grain.cut + 7.0 * ramp(0.12, 0.45, swing)));
}

// The lens is focused on the surface, so what is seen far through it is a little soft.
fn sharpness_at(fragment: Fragment, cosine: f32, glint: vec3f, near_the_surface: f32) -> f32 {
  const INTERIOR_SHARPNESS = 0.75;
  let is_small = ramp(0.6, 0.35, pieces.all[fragment.piece].radius);
  let is_outline = ramp(0.45, 0.25, cosine) * saturate(fragment.curved);
  let is_glint = ramp(0.04, 0.15, glint.g);
  return mix(INTERIOR_SHARPNESS, 1.0, max(max(near_the_surface, is_small), max(is_outline, is_glint)));
}

// A torn face is rougher than the traced rays can tell, and breaks up what they saw. This is in pixels.
fn shift_by_roughness(body: Body, finish: Finish, view: vec3f) -> vec2f {
  let tilt = finish.fine * undeformation_of(body.index);
  let on_screen = vec2f(dot(normalize(dpdx(view)), tilt), dot(normalize(dpdy(view)), tilt));
  return on_screen * (-0.025 * scene.picture_size.y * finish.grain.torn);
}

// On the outline the nearest rays may all have missed the jelly, and those that graze it draw a dashed line. So they are
// read further in, and at two places along it. `outwards` is in pixels, and zero away from the outline.
fn traced_inside_outline(pixel: vec2f, piece: i32, outwards: vec2f, colour: vec3f) -> vec4f {
  let inside = pixel - 2.6 * outwards;
  let along = 1.5 * vec2f(-outwards.y, outwards.x);
  let ahead = traced_at(inside + along, piece, colour);
  if (all(outwards == vec2f(0.0))) {
    return ahead;
  }
  return 0.5 * (ahead + traced_at(inside - along, piece, colour));
}

@fragment
fn fs_main(given: Fragment) -> @location(0) vec4f {
  var fragment = given;
  let body = body_of(fragment.piece);
  let view = normalize(fragment.position - scene.eye);
  let colour = colour_at(body, fragment.rest);
  let finish = finish_at(body, fragment.rest);
  let normal = facing(view, front_normal(body, fragment.rest, finish.fine));
  // A crisp edge is narrower than the mesh can tell.
  let swing = length(fwidth(normal));
  let turning = swing / (length(fwidth(fragment.position)) + 1e-6);
  let is_diced = max(finish.grain.cut, ramp(0.5, 0.3, pieces.all[fragment.piece].radius));
  fragment.curved *= ramp(1.5, 6.0, turning * mix(1.0, 0.25, is_diced));
  let cling = meniscus_at(fragment.position);
  // Above 1, it softens the glints further.
  fragment.curved = max(fragment.curved, 1.8 * ramp(0.0, 0.5, cling));
  let cosine = -dot(view, normal);
  let outwards = normalize(vec2f(dot(dpdx(view), normal), dot(dpdy(view), normal)) + 1e-9);
  let pixel_seen = fragment.clip.xy + shift_by_roughness(body, finish, view);
  let within = traced_inside_outline(pixel_seen, fragment.piece, outwards * ramp(0.55, 0.25, cosine), colour);
  let sight = Sight(fragment.position, view, normal);
  // Fruit and bubbles close to the surface are left as they were traced.
  let seen = mix(with_glimpse(within.rgb, sight, fragment.glimpse), within.rgb, 0.85 * within.w);
  // A tear is a hollow in the large piece, and a bulge on the small one.
  let hollowness = largeness_of(fragment.piece);
  let frosted = with_frost(seen, colour, normal, finish.thinness * (1.0 - finish.grain.cut), finish.grain.torn, hollowness);
  let relief = -relief_at(body.index, fragment.rest).xyz * undeformation_of(body.index);
  fragment.lamplit = max(fragment.lamplit, ramp(0.05, 0.25, length(relief)));
  fragment.curved = max(fragment.curved, 0.7 * ramp(0.05, 0.2, length(relief)));
  let inside = with_foot(with_relief(frosted, colour, relief), colour, fragment.position, cling);

  // At a graze the mesh and the field disagree, and a full mirror there would be a halo.
  let reflectance = fresnel(max(cosine, 0.24));
  let mirrored = reflect(view, normal);
  // Looking down, the wall of a tear mirrors the jelly below it rather than the plate.
  let mirrors_jelly = ramp(0.1, 0.5, finish.grain.torn) * ramp(0.2, -0.15, mirrored.y);
  let glint = glint_at(fragment, mirrored, reflectance, finish.grain, swing) * tint(colour, 0.4 * mirrors_jelly);
  // What the pieces around it hide of the room comes through them instead, in their colour.
  let surrounding = mix(0.3 * at_full_strength(colour), vec3f(1.0), fragment.openness);
  var light = inside * (1.0 - reflectance) * surrounding + glint * fragment.openness * (1.0 - 0.6 * cling);
  if (scene.shimmer > 0.0) {
    light += shimmer_at(fragment.position, normal);
  }
  let pixel = develop(light, fragment.position, fragment.clip.xy);
  return vec4f(pixel.rgb, min(pixel.a, sharpness_at(fragment, cosine, glint, max(within.w, finish.grain.torn))));
}
