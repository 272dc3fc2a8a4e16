// The light that comes out of the jelly along a ray. The ray is followed from wall to wall. At each wall some of
// it leaves and sees the surroundings, and the rest is mirrored back inside. Where most of it leaves for another
// piece, it is followed into that one.
//#include "jelly/view/shaders/bubbles.wgsl"
//#include "jelly/view/shaders/films.wgsl"
//#include "jelly/view/shaders/fruit.wgsl"
//#include "jelly/view/shaders/leaving.wgsl"

// The share of the light that is scattered in a unit of length. It is what tells pale gelatin from ice.
fn cloudiness(piece: i32) -> f32 {
  let dyed = mix(0.13, 0.24, lightness());
  let undyed = mix(0.52, 1.15, smallness_of(piece));
  return mix(mix(dyed, undyed, clearness()), 0.15, scene.glow);
}

// Gelatin sets in faint streaks, where it was stirred. This scales the cloudiness.
fn streaks_at(body: Body, rest: vec3f) -> f32 {
  // A small piece has too little haze to show them, and glowing ones would look painted on.
  let shown = ramp(0.4, 0.6, pieces.all[body.index].radius) * (1.0 - scene.glow);
  if (shown == 0.0) {
    return 1.0;
  }
  let material = grain_at(body, rest).material;
  let stirred = material.y + 0.4 * material.x + 0.12 * sin(3.0 * material.z + 2.0 * material.x);
  let streak = ramp(0.1, 0.55, noise(vec3f(1.6 * material.x, 13.0 * stirred, 1.6 * material.z)).w);
  return 1.0 + shown * mix(1.5, 0.25, clearness()) * (streak - 0.15);
}

// The light that the jelly scatters at a point. The walls funnel the key light towards the far side and the foot.
// In Glow mode it shines by itself, most of all low down. A bright core would look like a lamp.
fn inner_glow(body: Body, position: vec3f, colour: vec3f) -> vec3f {
  let half_size = 0.6 * pieces.all[body.index].radius;
  let inwards = (body.centre - position) / half_size;
  let downstream = clamp(dot(inwards, TOWARDS_KEY), -1.0, 1.2);
  let funnel = 0.45 + 6.0 * square(ramp(-0.8, 1.2, downstream));
  // Without a dye to tint it, so much light would be a white fog.
  let haze = 1.0 - 0.8 * least_primary(colour);
  // Bare gelatin scatters blue and green first, so the light that gets far through it is a little warmer.
  let opal = mix(vec3f(0.43, 0.59, 0.57), vec3f(1.1, 1.04, 0.71), ramp(-0.6, 0.6, downstream));
  let scattered = mix(haze * funnel * pow(colour, vec3f(0.45 + half_size * (1.0 + downstream))), opal, clearness());
  let shining = (0.7 + 5.5 * square(ramp(-0.9, 0.8, inwards.y) * ramp(1.9, 0.3, length(inwards)))) * pow(colour, vec3f(0.7));
  return mix(scattered, shining, scene.glow);
}

// Where a torn face still lies against its other side, there is no surface.
fn is_closed(body: Body, crossing: Crossing) -> bool {
  const WIDEST_CLOSED_GAP = 0.012;
  let partner = partner_of(body.index);
  if (partner < 0) {
    return false;
  }
  let other = body_of(partner);
  let gap = distance(place(other, crossing.rest).position, place(body, crossing.rest).position);
  return field_at(other, crossing.rest).w < 0.5 * WIDEST_CLOSED_GAP && gap < WIDEST_CLOSED_GAP;
}

// The length of dye that a crossing counts as, after `before` of it. What is seen straight through thin jelly is nearly clear,
// and what its walls mirror is deeper.
fn dye_in_crossing(length: f32, before: f32, is_first: bool, optics: Optics, piece: i32) -> f32 {
  // A crack would mirror the deep colour all along the neck.
  let mirrored_share = select(0.5, 0.2, partner_of(piece) >= 0);
  let undiluted = clamp(optics.undiluted - before, 0.0, length);
  let when_thin = select(0.02 + mirrored_share * length, 0.016 + 0.2 * length * length, is_first);
  // Seen straight through, a chunk would be a watery pink beside its block.
  let deepened = length * (1.0 + select(0.0, 0.3, is_first) * chunkiness_of(piece));
  return mix(mix(undiluted, deepened, optics.strength), when_thin, optics.thin);
}

// Where fewer walls are followed, as in a heap, so are fewer faint rays.
fn is_worth_following(strength: vec3f, count: i32) -> bool {
  return greatest_primary(strength) > select(0.06, 0.2, count > 2 && scene.crossings < 5);
}

// In w is how much of what is seen is a bubble or a fruit close to the surface.
fn light_from_inside(first_body: Body, start: vec3f, first_direction: vec3f, first_optics: Optics) -> vec4f {
  var optics = first_optics;
  let scattering = cloudiness(first_body.index) * (1.0 - 0.7 * optics.thin);
  var body = first_body;
  var rest = start;
  var origin = place(body, rest).position;
  var direction = first_direction;
  var light = vec3f(0.0);
  // The share of the ray that has not yet left or been stopped, apart from what the dye absorbs.
  var share = 1.0;
  // Done inside the loop or after it, this would hold so many registers as to slow plain jelly too.
  if (!is_plain()) {
    let films = films_along(body, start, direction);
    light = films.rgb;
    share = films.w;
  }
  // What the dye of the pieces before this one lets through.
  var nearer = vec3f(1.0);
  var dye = no_dye();
  var nearness = 0.0;
  for (var count = 0; count < scene.crossings && is_worth_following(share * nearer, count); count++) {
    let crossing = cross_piece(body, rest, origin, direction);
    var fruit: Sighting;
    // Mirrored more often than this, fruit would be only shreds.
    if (IS_FINAL && count < 2) {
      fruit = find_fruit(body, origin, direction, crossing.length, rest, crossing.rest);
    }
    nearer *= exp2(-fruit.stain * (1.0 - fruit.cover) * vec3f(0.36, 1.15, 0.8));
    let clear_length = mix(crossing.length, fruit.distance, fruit.cover);
    let before = dye.length;
    dye = dye_along(dye, body, rest, crossing.rest, dye_in_crossing(crossing.length, before, count == 0, optics, body.index));

    let glow = inner_glow(body, origin + direction * (0.4 * clear_length), dye.colour);
    if (count < 2 && share > 0.3) {
      let bubbles = bubbles_along(body.index, origin, direction, clear_length, glow, dye.colour);
      light += share * nearer * tint(dye.colour, before) * bubbles.light;
      share *= bubbles.passed;
      nearness = max(nearness, ramp(0.6, 0.2, before + bubbles.depth));
    }
    // A fruit shades the jelly in front of it, whose glow would otherwise wash it out.
    let hazy_length = (dyed_length(before + clear_length) - dyed_length(before)) * (1.0 - 0.5 * fruit.cover);
    var streaked = scattering;
    if (count == 0) {
      streaked *= streaks_at(body, mix(rest, crossing.rest, 0.35));
    }
    let scattered = 1.0 - exp(-streaked * hazy_length);
    light += share * nearer * scattered * glow * tint(dye.colour, before + 0.3 * clear_length);
    share *= 1.0 - scattered;
    if (IS_FINAL && fruit.cover > 0.0) {
      light += share * nearer * fruit.cover * fruit_light(fruit, direction) * tint(dye.colour, before + 0.06 + 1.15 * fruit.distance);
      share *= 1.0 - fruit.cover;
      nearness = max(nearness, ramp(0.6, 0.2, before + fruit.distance));
    }

    rest = crossing.rest;
    origin = crossing.position;
    if (is_closed(body, crossing)) {
      body = body_of(partner_of(body.index));
      continue;
    }
    let normal = normalize(crossing.normal + 0.028 * noise(rest * 5.0).xyz);
    let torn = grain_at(body, rest).torn;
    let frost = max(max(0.1 * torn, 1.2 * crossing.edginess), 2.0 * ramp(0.5, 1.3, optics.blur));
    let exit = exit_through(normal, direction, frost, optics);
    var next = NOTHING_MET;
    if (IS_FINAL && (count == 0 || share * exit.share > 0.1)) {
      next = first_met(origin, exit.heading, body.index);
    }
    // Frost scatters light back in, to cross the dye again.
    dye.length += 0.2 * torn * (1.0 - optics.thin);
    let passed = nearer * tint(dye.colour, dye.length);
    if (IS_FINAL && goes_on_into(next, exit) && count + 1 < scene.crossings) {
      let entry = enter(next, exit, direction);
      light += share * passed * entry.mirrored;
      share *= entry.share;
      body = body_of(next.piece);
      rest = next.rest;
      origin = entry.position;
      direction = entry.direction;
      nearer = passed;
      // The piece behind a neck keeps its depth.
      optics.thin *= 0.3;
      optics.index = mix(JELLY_INDEX, optics.index, 0.3);
      dye = no_dye();
      continue;
    }
    let blur = optics.blur * (0.15 + 0.8 * dye.length) + 0.5 * crossing.edginess;
    let leaving = leave(body.index, crossing, exit, next, blur, optics);
    light += share * passed * leaving.light;
    share *= 1.0 - leaving.share;
    direction = normalize(direction - normal * (2.0 * max(dot(direction, normal), 0.05)));
  }
  // What is still inside leaves further on, towards an average of the room.
  let further = dye_in_crossing(pieces.all[body.index].radius, 1.0, false, optics, body.index);
  light += share * nearer * mix(0.5 + 0.5 * optics.thin, 0.25, scene.glow) * tint(dye.colour, dye.length + further);
  // Light that was scattered again and again fills the darks, so they are ruby rather than maroon.
  let filling = mix(0.06, 0.12, smallness_of(first_body.index)) * daylight() * (1.0 - clearness());
  light += filling * exp(-4.0 * greatest_primary(light)) * at_full_strength(tint(dye.colour, 0.7));
  return vec4f(light, nearness);
}
