// Enlarges the coloured cells to the picture in the chosen style, shakes them for a blast, and draws the
// cursor.
//#include "engine/studio/shaders/tone.wgsl"
//#include "falling_sand/view/shaders/backdrop.wgsl"

@group(0) @binding(3) var smooth_sampler: sampler;
@group(0) @binding(4) var colours: texture_2d<f32>;

// The values of `Style` and of `Cursor::Shape`.
const FUZZY = 1.0;
const BLOBBY = 2.0;
const LINE = 1.0;
const BOX = 2.0;
const CROSS = 3.0;

fn colour_at(place: vec2f) -> vec4f {
  return textureSampleLevel(colours, smooth_sampler, place / vec2f(textureDimensions(colours)), 0.0);
}

// Square cells, blended over one pixel at their edges, so that all look the same size at any zoom.
fn blocky(place: vec2f) -> vec3f {
  let edge = round(place);
  return colour_at(edge + clamp((place - edge) / min(view.cells_per_pixel, vec2f(1.0)), vec2f(-0.5),
                                vec2f(0.5))).rgb;
}

fn fuzzy(place: vec2f) -> vec3f {
  let sum = colour_at(place + vec2f(0.5, 0.2)) + colour_at(place + vec2f(-0.2, 0.5)) +
            colour_at(place + vec2f(-0.5, -0.2)) + colour_at(place + vec2f(0.2, -0.5));
  return sum.rgb / 4.0;
}

// Each material is a field of soft blobs, and the strongest here shows. Air counts for less, so drops are
// plump.
fn blobby(place: vec2f) -> vec3f {
  var near: array<vec4f, 9>;
  var weights: array<f32, 9>;
  for (var number = 0; number < 9; number++) {
    let centre = floor(place) + vec2f(f32(number % 3), f32(number / 3)) - 0.5;
    near[number] = colour_at(centre);
    weights[number] = ramp(1.55, 0.0, distance(place, centre)) * select(1.0, 0.25, near[number].a < 0.5);
  }
  var sum = vec4f(0.0);
  for (var number = 0; number < 9; number++) {
    var field = 0.001;
    for (var other = 0; other < 9; other++) {
      field += select(0.0, weights[other], abs(near[other].a - near[number].a) < 0.5);
    }
    sum += vec4f(near[number].rgb, 1.0) * weights[number] * pow(field, 9.0);
  }
  return sum.rgb / sum.a;
}

// How far the picture is pushed aside: the ground shakes, and a ring of pressure runs outwards.
fn blast_offset(place: vec2f) -> vec2f {
  var offset = vec2f(0.0);
  for (var number = 0; number < 8 && view.flashes[number].z > 0.0; number++) {
    let flash = view.flashes[number];
    let fading = (1.0 - flash.w) * (1.0 - flash.w);
    let away = place - flash.xy;
    let ring = (length(away) - 7.0 * flash.z * flash.w) / 7.0;
    offset += normalize(away + 0.01) * 5.0 * fading * ring * exp(-ring * ring);
    offset += min(flash.z / 18.0, 2.5) * fading * fading * sin(flash.w * vec2f(47.0, 61.0));
  }
  return offset * view.drama;
}

// Beyond the world: bedrock below it, and the backdrop in shadow elsewhere.
fn surround(place: vec2f) -> vec3f {
  let cell = floor(place) + 0.5;
  if (place.y >= view.size.y) {
    return vec3f(0.011, 0.011, 0.015) * (0.8 + 0.4 * speck(floor(place)));
  }
  return 0.45 * backdrop(cell);
}

// The distance from the cursor's outline.
fn from_cursor(place: vec2f) -> f32 {
  let line = view.cursor_to - view.cursor_from;
  let offset = place - view.cursor_from;
  if (view.cursor_shape == LINE) {
    let along = saturate(dot(offset, line) / max(dot(line, line), 0.0001));
    return abs(length(offset - along * line) - view.cursor_radius);
  }
  if (view.cursor_shape == BOX) {
    let outside = abs(offset - line / 2.0) - abs(line) / 2.0;
    return abs(max(outside.x, outside.y));
  }
  let arm = abs(offset) / view.cells_per_css_pixel;
  let from_arm = vec2f(min(arm.x, arm.y), max(abs(max(arm.x, arm.y) - 8.0) - 4.0, 0.0));
  return length(from_arm) * view.cells_per_css_pixel;
}

// Each channel saturates alone, so a very bright orange turns yellow and then white, as it does on film.
fn expose(light: vec3f) -> vec3f {
  const KNEE = 0.6;
  return min(light, vec3f(KNEE)) + (1.0 - KNEE) * (1.0 - exp(min(KNEE - light, vec3f(0.0)) / (1.0 - KNEE)));
}

@fragment
fn fs_main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let steady = view.origin + pixel.xy * view.cells_per_pixel;
  let place = clamp(steady + blast_offset(steady), vec2f(0.0), view.size);
  var light: vec3f;
  if (any(steady < vec2f(0.0)) || any(steady > view.size)) {
    light = surround(steady);
  } else if (view.style == FUZZY) {
    light = fuzzy(place);
  } else if (view.style == BLOBBY) {
    light = blobby(place);
  } else {
    light = blocky(place);
  }
  var colour = encode_srgb(expose(max(light, vec3f(0.0))));
  if (view.cursor_shape > 0.0) {
    let css_pixels = from_cursor(steady) / view.cells_per_css_pixel;
    colour = mix(colour * (1.0 - 0.4 * ramp(2.4, 1.0, css_pixels)), vec3f(1.0),
                 0.9 * ramp(1.2, 0.3, css_pixels));
  }
  // Dither, against bands in the sky.
  return vec4f(colour + (pixel_noise(pixel.xy) - 0.5) / 255.0, 1.0);
}
