// The drawn surface of a piece: its mesh, bent, rippled, and pressed flat against the plate.
//#include "jelly/view/shaders/relief.wgsl"
//#include "jelly/view/shaders/stage.wgsl"

const CLINGING_GAP = 0.11;
const MENISCUS_HEIGHT = 0.065;

struct MeshVertex {
  @location(0) rest: vec3f,
  @location(1) area: f32,
  @location(2) piece: f32,
}

// 0 at the plate's rim, where the ground drops away. Jelly that clung to it there would have a saw-toothed edge.
fn clear_of_rim(place: vec2f) -> f32 {
  return ramp(0.02, 0.16, abs(length(place) - PLATE_RADIUS));
}

// Juice climbs the jelly's foot and rounds it out into the plate. This is 1 at the plate, and 0 above the juice.
fn meniscus_at(position: vec3f) -> f32 {
  if (position.y > RIM_HEIGHT + MENISCUS_HEIGHT) {
    return 0.0;
  }
  // It climbs unevenly, or it would look like a moulded lip.
  let waves = sin(position.xz * vec2f(8.0, 7.0) + 1.7 * sin(position.zx * 4.3 + position.xz * 9.0));
  let height = MENISCUS_HEIGHT * (0.68 + 0.16 * (waves.x + waves.y));
  return saturate(1.0 - abs(position.y - ground_height(position.xz)) / height) * clear_of_rim(position.xz);
}

struct SurfacePoint {
  rest: vec3f,
  position: vec3f,
  normal: vec3f,
}

fn surface_point(vertex: MeshVertex) -> SurfacePoint {
  let body = body_of(i32(vertex.piece));
  let edge = edge_at(body, vertex.rest);
  let outwards = edge.gradient;
  // A rounded edge is drawn in towards the crisp one that it stands for.
  let rounding = saturate(0.95 - dot(outwards, outwards));
  let to_the_edge = rounding * mix(0.024 * outwards - 0.2 * edge.tipping, -0.012 * outwards, chunkiness_of(body.index));
  let grain = grain_at(body, vertex.rest);
  // A fresh seam is drawn back in to the crease that it filled.
  let crease = grain.filling * pieces.all[body.index].seam;
  let raised = relief_at(body.index, vertex.rest).w + peaks_at(vertex.rest, grain.torn).w;
  let placement = place(body, vertex.rest + to_the_edge + outwards * (raised - crease));
  var position = placement.position;
  let normal = world_normal(placement, outwards);
  let gap = position.y - ground_height(position.xz) - 0.001;
  if (gap > -0.04 && length(position.xz) < TABLE_RADIUS) {
    // Wet jelly clings to the plate, so it touches over a wider patch than its weight alone would press flat.
    let clinging = ramp(CLINGING_GAP, 0.25 * CLINGING_GAP, gap) * ramp(0.1, -0.5, normal.y);
    position.y -= gap * select(clinging, 1.0, gap < 0.0) * clear_of_rim(position.xz);
    let cling = meniscus_at(position);
    position += vec3f(normal.x, 0.0, normal.z) * (0.6 * MENISCUS_HEIGHT * cling * cling);
  }
  return SurfacePoint(vertex.rest, position, normal);
}
