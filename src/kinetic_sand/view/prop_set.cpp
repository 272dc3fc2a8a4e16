#include "kinetic_sand/view/prop_set.h"

#include "engine/gpu/geometry.h"
#include "kinetic_sand/view/models/dinosaur_model.h"
#include "kinetic_sand/view/models/hand_model.h"
#include "kinetic_sand/view/models/tool_models.h"
#include "kinetic_sand/view/prop_poses.h"

namespace pokeable::kinetic_sand {

void PropSet::build_models() {
  sand_models::PropMesh mesh;
  const auto add = [&](Mount mount, auto append) {
    const std::size_t first_vertex = mesh.vertices.size();
    const auto first_index = static_cast<std::uint32_t>(mesh.indices.size());
    append(mesh);
    for (sand_models::PropVertex& vertex : std::span(mesh.vertices).subspan(first_vertex)) {
      vertex.mounts += static_cast<std::uint8_t>(mount);
    }
    return Range{first_index, static_cast<std::uint32_t>(mesh.indices.size()) - first_index};
  };
  tray_ = add(Mount::tray, sand_models::append_tray);
  knife_ = add(Mount::tool, sand_models::append_knife);
  rake_ = add(Mount::tool, sand_models::append_rake);
  roller_ = add(Mount::tool, sand_models::append_roller);
  hand_ = add(Mount::hand, sand_models::append_hand);
  for (int shape = 0; shape < mold_shape_count; ++shape) {
    molds_[shape] = add(Mount::tool, [&](sand_models::PropMesh& to) { sand_models::append_mold(to, shape); });
  }
  dinosaur_ = add(Mount::dinosaur, sand_models::append_dinosaur);
  dinosaur_.count += add(Mount::dinosaur_arm, sand_models::append_dinosaur_arm).count;
  vertices_ = gpu::create_filled_buffer(device_, gpu::BufferUsage::vertex, mesh.vertices);
  indices_ = gpu::create_filled_buffer(device_, gpu::BufferUsage::index, mesh.indices);
}

Mounts PropSet::arrange(const SandWorld& world, const Staging& staging, const glm::vec3& eye_cm) {
  const Dinosaur& dinosaur = world.dinosaur();
  const Range tool_before = shown_tool_;
  const glm::mat4 tool = arrange_tool(world.tools(), staging);
  // The knife is moved on every frame, and the others on every tick.
  const bool is_same_tool = shown_tool_.count > 0 && shown_tool_.first == tool_before.first;
  move_mount(Mount::tool, tool,
             is_same_tool && shown_tool_.first != knife_.first ? staging.tween.share : 1.0f);
  if (const auto pose = world.tools().hand().pose())
    arrange_hand(*pose, is_same_tool ? staging.tween.share : 1.0f);

  const float dinosaur_share = shown_dinosaur_.count > 0 ? staging.tween.share : 1.0f;
  shown_dinosaur_ = dinosaur.stage() >= Dinosaur::Stage::leaping ? dinosaur_ : Range{};
  const glm::mat4 body = place_dinosaur(dinosaur, eye_cm);
  move_mount(Mount::dinosaur, body, dinosaur_share);
  move_mount(Mount::dinosaur_arm, body * place_dinosaur_arm(dinosaur), dinosaur_share);
  return mounts_;
}

Bulk PropSet::bulk() const {
  const auto rod = [&](std::size_t mount, const glm::vec3& from_cm, const glm::vec3& to_cm, float radius_cm) {
    return Bulk{mounts_[mount] * glm::vec4(from_cm, 1.0f), radius_cm,
                mounts_[mount] * glm::vec4(to_cm - from_cm, 0.0f)};
  };
  constexpr auto tool = static_cast<std::size_t>(Mount::tool);
  if (shown_tool_.count == 0 || shown_tool_.first == knife_.first) return {};
  if (shown_tool_.first == hand_.first) {
    return rod(static_cast<std::size_t>(Mount::hand) + palm_bone, {0.0f, 0.0f, 0.0f}, {6.0f, 1.0f, 0.0f},
               1.9f);
  }
  if (shown_tool_.first == rake_.first) return rod(tool, {0.4f, 2.6f, -3.0f}, {0.4f, 2.6f, 3.0f}, 0.9f);
  constexpr glm::vec3 half_barrel_cm{0.0f, 0.0f, Roller::half_barrel_cm - 0.5f * Roller::radius_cm};
  if (shows_roller()) return rod(tool, -half_barrel_cm, half_barrel_cm, Roller::radius_cm);
  return rod(tool, up, 1.5f * up, 1.7f);
}

void PropSet::move_mount(Mount mount, const glm::mat4& goal, float share) {
  glm::mat4& shown = mounts_[static_cast<std::size_t>(mount)];
  shown = goal + (shown - goal) * (1.0f - share);
}

void PropSet::arrange_hand(const HandPose& pose, float share) {
  const auto bones = place_hand(pose);
  for (std::size_t bone = 0; bone < bones.size(); ++bone) {
    move_mount(static_cast<Mount>(static_cast<std::size_t>(Mount::hand) + bone), bones[bone], share);
  }
}

glm::mat4 PropSet::arrange_tool(const Toolbox& tools, const Staging& staging) {
  shown_tool_ = tools.hand().is_busy() ? hand_ : Range{};
  shown_ghost_ = {};
  if (const auto pose = tools.rake().pose()) {
    shown_tool_ = rake_;
    return place_rake(*pose);
  }
  if (const auto pose = tools.roller().pose()) {
    shown_tool_ = roller_;
    return place_roller(*pose);
  }
  if (const auto pose = tools.mold().pose()) {
    shown_tool_ = molds_[static_cast<std::size_t>(pose->shape)];
    return place_mold(*pose);
  }
  if (staging.knife) {
    shown_tool_ = knife_;
    return place_knife(*staging.knife);
  }
  if (!staging.ghost) return glm::mat4(1.0f);
  shown_ghost_ = molds_[static_cast<std::size_t>(staging.ghost->shape)];
  return place_mold(*staging.ghost);
}

void PropSet::draw(Range model, gpu::Pipeline pipeline, const gpu::Bindings& bindings) const {
  if (model.count == 0) return;
  device_.draw({.pipeline = pipeline,
                .bindings = bindings,
                .vertex_buffers = {{vertices_}},
                .index_buffer = indices_,
                .first = model.first,
                .count = model.count});
}

}  // namespace pokeable::kinetic_sand
