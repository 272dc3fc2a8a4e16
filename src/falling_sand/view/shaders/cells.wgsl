// Reads the cells, as CellImage packs them.
//#include "falling_sand/view/shaders/view.wgsl"

@group(0) @binding(1) var cells: texture_2d<f32>;
@group(0) @binding(2) var palette: texture_2d<f32>;

// The values of `Finish`.
const NONE = 0;
const GRAINS = 1;
const STRATA = 2;
const LOAM = 3;
const RUBBLE = 4;
const BARK = 5;
const FOLIAGE = 6;
const CRYSTAL = 7;
const STICKS = 8;
const CLEAR_LIQUID = 9;
const MURKY_LIQUID = 10;
const MOLTEN = 11;
const FLAME = 12;
const VAPOUR = 13;
const STREAK = 14;
const BILLOWS = 15;

const CREATURE = 255;

struct Cell {
  material: i32,
  finish: i32,
  colour: vec3f,
  jitter: f32,
  glow: f32,
  // From 0 to 1.
  tone: f32,
  // In cells a tick.
  speed: f32,
  is_lively: bool,
  celsius: f32,
}

// Beyond its edges, the world goes on as it is there.
fn cell_at(place: vec2f) -> Cell {
  let texel = textureLoad(cells, vec2i(clamp(place, vec2f(0.0), view.size - 1.0)), 0);
  let bytes = vec4i(round(texel * 255.0));
  let looks = textureLoad(palette, vec2i(bytes.x, 0), 0);
  let kind = textureLoad(palette, vec2i(bytes.x, 1), 0);
  let celsius = max(f32(bytes.w) - 12.0, 16.0 * f32(bytes.w - 120) - 12.0);
  let is_lively = (bytes.z & 32) != 0;
  return Cell(bytes.x, i32(kind.x), looks.rgb, looks.a, kind.y, texel.y, f32(bytes.z & 15) / 2.0, is_lively,
              celsius);
}

fn is_solid(cell: Cell) -> bool {
  return cell.finish >= GRAINS && cell.finish <= STICKS;
}

fn is_liquid(cell: Cell) -> bool {
  return cell.finish >= CLEAR_LIQUID && cell.finish <= MOLTEN;
}

// Whether it falls faster than a cell that has only just been made.
fn is_streaming(cell: Cell) -> bool {
  return cell.speed > 1.0;
}

fn vapour_in(cell: Cell) -> f32 {
  return select(0.0, 0.25 + 0.95 * cell.tone, cell.finish == VAPOUR);
}

fn is_open(cell: Cell) -> bool {
  return !is_solid(cell) && !is_liquid(cell);
}
