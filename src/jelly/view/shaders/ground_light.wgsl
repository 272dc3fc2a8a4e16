// The light that the bare plate and table give off, before the jelly shades them.
//#include "jelly/view/shaders/stage.wgsl"

const KEY_LIGHT = vec3f(0.88, 0.85, 0.8);
const CHINA = vec3f(0.87, 0.86, 0.84);
const SOFT_LIGHT = vec3f(0.37, 0.37, 0.385);

// The window is near enough for its light to fall off across the table.
fn key_falloff(position: vec3f) -> f32 {
  const WINDOW_DISTANCE = 8.0;
  return square(WINDOW_DISTANCE / distance(position, TOWARDS_KEY * WINDOW_DISTANCE));
}

// What the plate's paint lets through: two lines round the rim, and one round the well. `blur` is the width of a pixel, and
// `load` how much paint there is, which is usually 1.
fn paint_at(radius: f32, blur: f32, load: f32) -> vec3f {
  const PAINT = vec3f(0.08, 0.128, 0.262);
  const RADII = vec3f(PLATE_RADIUS - 0.085, PLATE_RADIUS - 0.125, WELL_RADIUS);
  const HALF_WIDTHS = vec3f(0.01, 0.003, 0.0045);
  let cover = saturate((HALF_WIDTHS - abs(radius - RADII)) / blur + 0.5) * min(2.0 * HALF_WIDTHS / blur, vec3f(1.0));
  return mix(vec3f(1.0), pow(PAINT, vec3f(max(load, 0.3))), cover.x + cover.y + cover.z);
}

// The shoulder of the well hides some of the sky from its own foot.
fn plate_sky_share(radius: f32) -> f32 {
  return 1.0 - 0.13 * ramp(0.3, 0.0, abs(radius - WELL_RADIUS - 0.08));
}

fn light_on(position: vec3f, normal: vec3f, key_share: f32, sky_share: f32) -> vec3f {
  let facing = saturate(0.92 * dot(normal, TOWARDS_KEY) + 0.05);
  let light = KEY_LIGHT * facing * key_falloff(position) * key_share + SOFT_LIGHT * (0.8 + 0.2 * normal.y) * sky_share;
  return light * daylight();
}
