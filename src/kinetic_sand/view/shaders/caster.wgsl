// What is passed between the stages of everything drawn in the passes before the picture.
//#include "engine/studio/shaders/frame.wgsl"

struct Caster {
  @builtin(position) clip: vec4f,
  @location(0) texel: vec4f,
}

fn cast_at(position: vec3f, normal: vec3f, albedo: vec3f) -> Caster {
  return Caster(studio.clip_from_world * vec4f(position, 1.0), caster_texel(position, normal, albedo));
}
