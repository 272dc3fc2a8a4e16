// The air, and the cloud, vapour and flame in it.
//#include "falling_sand/view/shaders/incandescence.wgsl"
//#include "falling_sand/view/shaders/surroundings.wgsl"

// Shadows hang faintly in the sky, and a deep one is a cave, whose back wall is darkest at its edges.
fn light_air(scenery: vec3f, place: vec2f, depth: f32, firelight: vec3f) -> vec3f {
  let sky = scenery * (0.93 + 0.07 * exp(-1.5 * depth));
  let enclosed = ramp(1.1, 1.8, depth) * ramp(0.5, 0.66, place.y / view.size.y);
  if (enclosed == 0.0) {
    return sky;
  }
  let ledges = place / vec2f(9.0, 4.0);
  let relief = 0.8 + 1.4 * (mottle(ledges + 0.2) - mottle(ledges)) + 0.4 * mottle(3.0 * ledges);
  let openness = 1.05 - cover_at(place - vec2f(1.0, 3.0), 3.0).r;
  return mix(sky, 0.075 * relief * openness * openness * (SKYLIGHT + firelight), enclosed);
}

// Round heaps about one unit across, from 0 to 1, with creases between them. Each layer is turned, and the
// small one bends the large, which hides the noise's squares.
fn heaps(place: vec2f) -> f32 {
  let small = 2.0 * mottle(mat2x2f(1.2, 1.9, -1.9, 1.2) * place + 5.0) - 1.0;
  let large = 2.0 * mottle(mat2x2f(0.83, -0.56, 0.56, 0.83) * place + 0.22 * small) - 1.0;
  return abs(large) + 0.45 * abs(small);
}

fn cloud_at(place: vec2f, level: f32) -> f32 {
  return -cover_at(place, level).g;
}

fn add_cloud(behind: vec3f, place: vec2f, firelight: vec3f) -> vec3f {
  if (cloud_at(place, 3.0) < 0.002) {
    return behind;
  }
  let grain = place / vec2f(17.0, 13.0) - vec2f(0.12, -0.03) * view.seconds;
  let heap = heaps(grain);
  let fray = vec2f(mottle(3.5 * grain) + 0.5 * mottle(8.0 * grain) - 0.75, heap - 0.45);
  let body = 0.5 * (cloud_at(place + vec2f(12.0, 6.0) * fray, 1.0) +
                    cloud_at(place + vec2f(0.0, 4.0) * fray, 2.6));
  let in_the_way = 0.4 * cloud_at(place + 6.0 * TOWARDS_SUN, 2.0) +
                   0.6 * cloud_at(place + 14.0 * TOWARDS_SUN, 3.0);
  let underside = saturate(body - cloud_at(place + vec2f(0.0, 7.0), 2.6));
  let facing = heap - heaps(grain + 0.25 * TOWARDS_SUN);
  let sunlit = saturate(1.08 - 0.4 * in_the_way - 0.36 * body - 0.3 * underside + 0.13 * facing +
                        0.16 * fray.x);
  let light = mix(vec3f(0.2, 0.18, 0.33), vec3f(1.3, 0.86, 0.62), sunlit * sunlit) + firelight +
              0.6 * RIM_LIGHT * underside * underside;
  return mix(behind, light, 0.96 * ramp(0.0, 0.8 + 0.6 * underside, body));
}

// Steam, smoke and other gases, as one body that rolls upwards in heaps.
fn add_vapour(behind: vec3f, place: vec2f, firelight: vec3f) -> vec3f {
  let wide = cover_at(place, 3.0);
  if (wide.b < 0.001) {
    return behind;
  }
  let swirl = place / vec2f(14.0, 15.0) + vec2f(0.1, 2.0 * view.down) * view.seconds;
  let heap = heaps(swirl);
  let billowed = place + 7.0 * (vec2f(mottle(1.5 * swirl), mottle(1.5 * swirl + 17.0)) - 0.5);
  let near = cover_at(billowed, 1.7);
  let sharpness = 0.15 + 0.4 * ramp(0.03, 0.3, wide.b);
  let vapour = mix(cover_at(billowed, 3.0), near, sharpness);
  let hue = mix(dye_at(billowed, 3.0), dye_at(billowed, 1.7), sharpness);
  let colour = max(vapour.a + hue, vec3f(0.0)) / max(vapour.b, 0.001);
  let facing = 1.2 * (near.b - cover_at(billowed + 4.0 * TOWARDS_SUN, 2.0).b) +
               0.38 * (heap - heaps(swirl + 0.22 * TOWARDS_SUN));
  let sunlit = saturate(0.68 - 0.5 * wide.b + 0.2 * heap + facing);
  let light = mix(vec3f(0.36, 0.35, 0.52), vec3f(1.25, 1.02, 0.9), sunlit * sunlit) + firelight;
  let thickness = vapour.b * (0.72 + 0.5 * heap);
  return mix(behind, colour * light, 0.96 * (1.0 - exp(-10.0 * thickness)));
}

// The cells of flame, drawn out into tongues by eddies that climb through them. A lone cell is a spark.
fn add_flames(behind: vec3f, place: vec2f) -> vec3f {
  if (glow_at(place, 3.0).a < 0.001) {
    return behind;
  }
  let eddy = vec2f(place.x / 4.0, place.y * view.down / 11.0 + 7.0 * view.seconds);
  let licking = mottle(eddy);
  let source = place + vec2f(4.0 * (mottle(0.7 * eddy + 9.0) - 0.5), 5.0 * licking * view.down);
  let body = 0.45 * glow_at(source, 1.0).a + 0.55 * glow_at(source + vec2f(0.0, 2.0 * view.down), 1.8).a;
  let flame = body * (0.8 + 0.8 * licking) + 0.5 * glow_at(place, 0.0).a * ramp(0.07, 0.02, body);
  // A thick body of flame rolls in billows, with soot in the creases between them.
  let rolling = place / vec2f(9.0, 11.0) + vec2f(0.0, 3.5 * view.down * view.seconds);
  let creases = ramp(0.75, 0.0, heaps(rolling + 0.5 * licking)) * ramp(0.25, 0.8, glow_at(place, 3.0).a);
  let heat = (0.3 + 0.85 * min(flame, 0.95)) * (0.88 + 0.24 * mottle(2.4 * eddy)) * (1.0 - 0.62 * creases);
  return mix(behind, incandescence(heat), 0.25 * ramp(0.02, 0.1, flame) + 0.75 * ramp(0.1, 0.19, flame));
}

// Charred fuel, which shows through the flames where it is not glowing.
fn add_char(flames: vec3f, cell: Cell, place: vec2f) -> vec3f {
  let glowing = mottle(place / 2.2 + vec2f(0.0, 1.5 * view.seconds));
  return mix(flames, incandescence(0.55 * glowing * glowing), ramp(0.1, 0.45, cell.tone) * 0.93);
}
