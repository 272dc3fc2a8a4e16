// The light that the bare plate and table give off, before the jelly shades them.
//#include "jelly/view/shaders/stage.wgsl"

const KEY_LIGHT = vec3f(0.84, 0.815, 0.77);
const SOFT_LIGHT = vec3f(0.46, 0.46, 0.475);
const CHINA = vec3f(0.87, 0.86, 0.84);

// The window is near enough for its light to fall off across the table.
fn key_falloff(position: vec3f) -> f32 {
  const WINDOW_DISTANCE = 13.0;
  return square(WINDOW_DISTANCE / distance(position, TOWARDS_KEY * WINDOW_DISTANCE));
}

// Two fine rings are turned into the rim. This is the slope that they add, outwards, and their shade.
fn plate_rings(radius: f32) -> vec2f {
  const WIDTH = 0.011;
  let across = (radius - (PLATE_RADIUS - vec2f(0.165, 0.12))) / WIDTH;
  let grooves = exp(-across * across);
  return vec2f(0.55 * dot(across, grooves), 1.0 - 0.1 * (grooves.x + grooves.y));
}

// The shoulder of the well hides some of the sky from its own foot.
fn plate_sky_share(radius: f32) -> f32 {
  return plate_rings(radius).y - 0.13 * ramp(0.3, 0.0, abs(radius - WELL_RADIUS - 0.08));
}

fn light_on(position: vec3f, normal: vec3f, key_share: f32, sky_share: f32) -> vec3f {
  let facing = saturate(0.92 * dot(normal, TOWARDS_KEY) + 0.05);
  let light = KEY_LIGHT * facing * key_falloff(position) * key_share + SOFT_LIGHT * (0.8 + 0.2 * normal.y) * sky_share;
  return light * daylight();
}
