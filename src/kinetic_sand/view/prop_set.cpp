#include "kinetic_sand/view/prop_set.h"

#include "engine/gpu/geometry.h"
#include "kinetic_sand/view/dinosaur_model.h"
#include "kinetic_sand/view/prop_poses.h"
#include "kinetic_sand/view/tool_models.h"

namespace pokeable::kinetic_sand {
namespace {

Mount hand_mount(std::size_t part) {
  return static_cast<Mount>(static_cast<std::size_t>(Mount::hand) + part);
}

}  // namespace

PropSet::PropSet(gpu::Device& device) : device_(device) {
  PropMesh mesh;
  const auto add = [&](Mount mount, auto append) {
    const std::size_t first_vertex = mesh.vertices.size();
    const auto first_index = static_cast<std::uint32_t>(mesh.indices.size());
    append(mesh);
    for (PropVertex& vertex : std::span(mesh.vertices).subspan(first_vertex)) {
      vertex.colour_and_mount.w = static_cast<std::uint8_t>(mount);
    }
    return Range{first_index, static_cast<std::uint32_t>(mesh.indices.size()) - first_index};
  };
  tray_ = add(Mount::tray, append_tray);
  knife_ = add(Mount::tool, append_knife);
  hand_.first = static_cast<std::uint32_t>(mesh.indices.size());
  for (std::size_t part = 0; part < hand_part_count; ++part) {
    hand_.count += add(hand_mount(part), [&](PropMesh& to) { append_hand_part(to, part); }).count;
  }
  rake_ = add(Mount::tool, append_rake);
  roller_ = add(Mount::tool, append_roller);
  for (int shape = 0; shape < mold_shape_count; ++shape) {
    molds_[shape] = add(Mount::tool, [&](PropMesh& to) { append_mold(to, static_cast<MoldShape>(shape)); });
  }
  dinosaur_ = add(Mount::dinosaur, append_dinosaur);
  dinosaur_.count += add(Mount::dinosaur_arm, append_dinosaur_arm).count;
  vertices_ = gpu::create_filled_buffer(device, gpu::BufferUsage::vertex, mesh.vertices);
  indices_ = gpu::create_filled_buffer(device, gpu::BufferUsage::index, mesh.indices);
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

void PropSet::move_mount(Mount mount, const glm::mat4& goal, float share) {
  glm::mat4& shown = mounts_[static_cast<std::size_t>(mount)];
  shown = goal + (shown - goal) * (1.0f - share);
}

void PropSet::arrange_hand(const HandPose& pose, float share) {
  const auto parts = place_hand(pose);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    move_mount(hand_mount(part), parts[part], share);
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
