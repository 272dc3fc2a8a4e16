// The hand's nitrile glove and its knitted sleeve.
//#include "kinetic_sand/view/shaders/grain.wgsl"
//#include "kinetic_sand/view/shaders/prop_materials.wgsl"

const GLOVE_COLOUR = vec3f(0.021, 0.021, 0.025);
const WOOL_COLOUR = vec3f(0.4, 0.43, 0.47);

// Three smooth, unrelated values from -1 to 1.
fn wavering(place: vec3f) -> vec3f {
  let turned = SKEW * place;
  return sin(turned + 1.6 * sin(SKEW * turned.yzx * 1.37 + vec3f(1.0, 2.3, 4.1)));
}

fn crest(value: f32) -> f32 {
  return 1.0 / (1.0 + 14.0 * value * value);
}

// Wrinkles are the lines along which a wavering value is zero. They cross the joints and crowd the wrist, tension draws
// long ones over the back and the fingers, and the whole film is faintly crumpled.
fn glove_relief_cm(place: vec3f, slack: f32) -> f32 {
  let from_arm = place - vec3f(11.0, 0.0, 0.0);
  let outwards = normalize(from_arm);
  let patches = wavering(place * 1.7);
  let crossing = wavering(place * 1.9 - vec3f(5.4 * length(from_arm), 0.0, 0.0) + 0.4 * patches).x;
  let drawn = wavering(place * 0.7 + 40.0 * outwards + 0.4 * patches.yzx).y;
  let looseness = saturate(1.3 * slack + ramp(3.0, 4.5, place.x)) + 0.25;
  let crinkles = wavering(place * vec3f(13.0, 4.5, 4.5) + 1.3 * patches);
  let crumpling = abs(wavering(place * vec3f(3.0, 5.5, 5.5) + patches.zxy));
  return 0.026 * crest(crossing) * looseness * ramp(-0.7, 0.9, patches.y) +
         0.022 * crest(drawn) * ramp(4.4, 2.8, place.x) * ramp(-0.3, 1.0, patches.z) + 0.02 * patches.x +
         0.008 * crest(crinkles.x) * ramp(-0.3, 0.9, crinkles.y * 0.5 - patches.x) - 0.007 * crumpling.x;
}

// `stitch` is the distance from the top of the cuff, and then the turns around the arm.
fn knit_relief_cm(stitch: vec2f, pixel_cm: f32) -> f32 {
  const WALES = 56.0;
  let across = abs(fract(stitch.y * WALES) - 0.5);
  let loops = sin(stitch.x * 46.0 + 7.0 * across) * sin(across * 2.0 * PI) * ramp(0.09, 0.03, pixel_cm);
  let rib = sin(stitch.y * WALES * PI) * ramp(0.15, -0.15, stitch.x);
  return 0.005 * loops - 0.022 * across * ramp(0.12, 0.04, pixel_cm) + 0.035 * rib;
}

fn hand_relief_cm(is_glove: bool, place: vec3f, texture: vec2f, pixel_cm: f32) -> f32 {
  if (is_glove) {
    return glove_relief_cm(place, texture.x);
  }
  return knit_relief_cm(texture, pixel_cm);
}

// It is satin, so it shows the window, the card opposite and the table as broad lights.
fn nitrile(lit: Lit) -> vec3f {
  let ray = reflect(-lit.view, lit.normal);
  let fresnel = 0.045 + 0.42 * pow(1.0 - saturate(dot(lit.normal, lit.view)), 3.0);
  let card = 0.9 * ramp(0.3, 1.0, to_card(lit)) + 2.6 * ramp(0.78, 0.97, to_card(lit));
  let below = 1.3 * lit.around.rgb * ramp(0.15, -0.6, ray.y);
  let room = (studio.sky_colour * (0.5 + 0.9 * ramp(0.2, 0.9, ray.y)) + card + below) * lit.around.a;
  let window = 0.06 * pow(lit.halfway, 7.0) + 0.24 * pow(lit.halfway, 50.0);
  return matte(GLOVE_COLOUR, lit) + fresnel * room + window * lit.key;
}

fn wool(place: vec3f, relief_cm: f32, lit: Lit) -> vec3f {
  let heather = roll_dice(place * vec3f(1.0, 0.6, 0.6), 0.035, 0.0).x + 0.4 * roll_dice(place, 0.2, 1.5).y;
  let albedo = WOOL_COLOUR * (1.0 + 0.55 * heather + 5.0 * relief_cm);
  let fuzz = pow(1.0 - saturate(dot(lit.normal, lit.view)), 2.5);
  return matte(albedo, lit) * (1.0 + 0.35 * fuzz);
}
