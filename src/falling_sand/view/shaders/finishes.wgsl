// The colour of each kind of solid, before it is lit.
//#include "falling_sand/view/shaders/cells.wgsl"

// A grain's own colour. The lighter ones are paler, and the darker ones redder.
fn grain_colour(cell: Cell) -> vec3f {
  let shade = view.grain * cell.jitter * (2.0 * cell.tone - 1.0);
  return cell.colour * exp(shade * (0.55 + abs(2.0 * cell.tone - 1.0)) * vec3f(1.5, 1.8, 2.2));
}

struct Block {
  // Each block has its own, from 0 to 1.
  shade: f32,
  // How near the next block is, and in which direction.
  gap: f32,
  outwards: vec2f,
}

// Splits the plane into irregular blocks about one unit across.
fn block_at(place: vec2f) -> Block {
  var nearest = vec3f(0.0, 0.0, 9.0);
  var next = nearest;
  var shade = 0.0;
  for (var number = 0; number < 9; number++) {
    let square = floor(place) + vec2f(f32(number % 3), f32(number / 3)) - 1.0;
    let chance = speck(square);
    let offset = square + vec2f(chance, fract(chance * 61.0)) - place;
    let site = vec3f(offset, length(offset));
    if (site.z < nearest.z) {
      next = nearest;
      nearest = site;
      shade = fract(chance * 233.0);
    } else if (site.z < next.z) {
      next = site;
    }
  }
  return Block(shade, next.z - nearest.z, normalize(next.xy - nearest.xy));
}

// Folded beds, broken into blocks whose upper edges catch the light.
fn strata(cell: Cell, place: vec2f) -> vec3f {
  let fold = place.y + 34.0 * mottle(place / vec2f(110.0, 160.0) + view.seed) + 3.0 * mottle(place / 9.0);
  let bed = 0.65 * undulate(fold / 13.0, 50.0) + 0.35 * undulate(fold / 2.6, 51.0);
  let block = block_at(vec2f(place.x / 27.0 + fold / 50.0 + 0.22 * mottle(place / 4.0), fold / 12.0));
  let weathering = ramp(0.3, 0.85, 0.7 * mottle(place / 31.0 + 7.0) + 0.3 * mottle(place / 6.0));
  let bevel = dot(block.outwards, vec2f(-0.45, -0.9)) * ramp(0.34, 0.05, block.gap);
  let crack = ramp(0.09, 0.0, block.gap);
  let ledges = vec2f(place.x / 8.0, fold / 2.4);
  let roughness = mottle(ledges + vec2f(0.1, 0.4)) - mottle(ledges);
  let relief = 0.82 + 0.3 * block.shade + 0.4 * roughness + weathering * (0.5 * bevel - 0.5 * crack);
  let tint = mix(vec3f(0.6, 0.66, 0.76), vec3f(1.42, 1.2, 0.92), ramp(0.1, 0.9, bed));
  return grain_colour(cell) * mix(vec3f(1.0), tint * relief, view.grain);
}

fn loam(cell: Cell, place: vec2f) -> vec3f {
  let clods = mottle(place / vec2f(4.0, 2.5)) + mottle(place / vec2f(23.0, 7.0));
  let grit = select(1.0, 1.7, speck(floor(place)) > 0.985);
  return grain_colour(cell) * mix(1.0, (0.68 + 0.32 * clods) * grit, view.grain);
}

fn bark(cell: Cell, place: vec2f) -> vec3f {
  let furrows = mottle(vec2f(place.x / 1.2 + 2.0 * mottle(place / 14.0), place.y / 9.0));
  return grain_colour(cell) * mix(1.0, 0.62 + 0.76 * furrows, view.grain);
}

// The tone holds the tree's kind of leaf, and the leaf's lightness.
fn foliage(cell: Cell) -> vec3f {
  var darkest = array(vec3f(0.008, 0.045, 0.028), vec3f(0.025, 0.085, 0.02), vec3f(0.004, 0.024, 0.024),
                      vec3f(0.12, 0.018, 0.012));
  var lightest = array(vec3f(0.22, 0.45, 0.06), vec3f(0.5, 0.58, 0.07), vec3f(0.075, 0.26, 0.09),
                       vec3f(0.95, 0.4, 0.04));
  let shades = cell.tone * 255.0 / 64.0 + 0.001;
  let lightness = mix(0.55, fract(shades), view.grain);
  return mix(darkest[i32(shades)], lightest[i32(shades)], lightness * lightness);
}

fn crystal(cell: Cell, place: vec2f) -> vec3f {
  let facet = block_at(vec2f(place.x + 0.6 * place.y, place.y - 0.3 * place.x) / vec2f(10.0, 19.0));
  let sheen = 0.3 * facet.shade + 0.22 * facet.outwards.x * ramp(0.5, 0.0, facet.gap);
  let flaws = sheen + 0.4 * ramp(0.07, 0.0, facet.gap) * facet.shade;
  return mix(cell.colour * vec3f(0.6, 0.85, 1.05), vec3f(1.0, 1.08, 1.15), mix(0.2, flaws, view.grain));
}

// Bundles of round sticks, tied with a band.
fn sticks(cell: Cell, place: vec2f) -> vec3f {
  var roundness = array(0.95, 1.35, 0.85, 0.35);
  let along = i32(place.y) % 14;
  var colour = grain_colour(cell) * select(1.0, 0.35, along == 0);
  if (along == 6 || along == 7) {
    colour = vec3f(0.62, 0.5, 0.3);
  }
  return colour * roundness[i32(place.x) % 4];
}

// The lowest tones are scorched: see `least_clean_tone`.
fn soot(cell: Cell) -> f32 {
  return mix(0.16, 1.0, saturate(cell.tone * 255.0 / 32.0));
}

fn solid_colour(cell: Cell, place: vec2f) -> vec3f {
  if (cell.finish == STRATA) {
    return strata(cell, place) * soot(cell);
  } else if (cell.finish == LOAM) {
    return loam(cell, place) * soot(cell);
  } else if (cell.finish == BARK) {
    return bark(cell, place) * soot(cell);
  } else if (cell.finish == FOLIAGE) {
    return foliage(cell);
  } else if (cell.finish == CRYSTAL) {
    return crystal(cell, place);
  } else if (cell.finish == STICKS) {
    return sticks(cell, place);
  }
  return grain_colour(cell);
}

// An ant's two colours, a bird's three, and three for each kind of fish.
fn creature_colour(cell: Cell) -> vec3f {
  var colours = array(vec3f(0.3, 0.022, 0.012), vec3f(0.03, 0.008, 0.006),
                      vec3f(0.9, 0.88, 0.86), vec3f(0.07, 0.075, 0.1), vec3f(0.95, 0.5, 0.08),
                      vec3f(1.0, 0.27, 0.03), vec3f(1.0, 0.72, 0.4), vec3f(0.02),
                      vec3f(0.42, 0.58, 0.66), vec3f(0.85, 0.92, 0.92), vec3f(0.02));
  return colours[i32(round(cell.tone * 255.0))];
}
