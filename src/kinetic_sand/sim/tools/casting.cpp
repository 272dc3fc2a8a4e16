#include "kinetic_sand/sim/tools/casting.h"

#include <algorithm>

#include "engine/core/noise.h"

namespace pokeable::kinetic_sand {
namespace {

/// The dip is as narrow as it can be without being deeper than this.
constexpr float deepest_dip_cm = 0.85f;
constexpr float narrowest_dip_cm = 3.5f;
constexpr float widest_dip_cm = 11.0f;
/// Sand that is drawn down further than this cracks.
constexpr float cracking_dip_cm = 0.3f;
constexpr float all_layers_cm = 99.0f;

/// By the end it has lost this share of its height, and its corners this much more.
constexpr float sag_share = 0.12f;
constexpr float corner_loss_cm = 1.3f;
constexpr float skirt_cm = 1.1f;
/// It gathers in heaps about this far apart.
constexpr float skirt_patch_cm = 1.3f;
/// The share of what it loses that falls as crumbs. The rest spreads its foot.
constexpr float crumbling_share = 0.45f;

/// Layers that were packed by hand are not level.
float layer_wander_cm(ColumnId column) {
  const glm::vec3 place_cm = off_axis(at_height(column_centre(column), 0.0f));
  return 0.24f * noise(place_cm / 1.1f, 34) + 0.5f * noise(place_cm / 3.1f, 35);
}

}  // namespace

Casting::Casting(Kneader& kneader, const MoldForm& form, const MoldSeat& seat)
    : kneader_(&kneader), form_(&form), seat_(seat) {
  survey_ground();
  // The walls are built first, so that if a colour runs short it does so inside.
  std::ranges::sort(posts_, {}, [](const Post& post) { return std::pair(post.from_wall_cm, post.column); });
  sample_layers();
  plan_dip();
  kneader.pick_up_crumbs([&](const glm::vec3& place_cm) {
    return glm::distance(plan(place_cm), seat.centre_cm) < form.reach_cm;
  });
}

void Casting::survey_ground() {
  const float reach_cm = form_->reach_cm;
  CellBox::around(seat_.centre_cm, glm::vec2(reach_cm + widest_dip_cm)).for_each_column([&](ColumnId column) {
    if (!kneader_->can_work(column)) return;
    // Away from the mold, the dip is simply round.
    const float from_centre_cm = glm::length(offset_of(column));
    const float roundness = smooth_ramp(0.8f * reach_cm, reach_cm + skirt_cm, from_centre_cm);
    const float round_distance_cm = from_centre_cm - 0.75f * reach_cm;
    const MoldForm::Point point =
        roundness < 1.0f ? form_->at(offset_of(column)) : MoldForm::Point{nullptr, 0.0f, round_distance_cm};
    // Nothing stands where the mold hangs over an edge.
    constexpr float highest_plinth_cm = 2.5f;
    if (point.prism != nullptr && kneader_->height_cm(column) < seat_.base_cm - highest_plinth_cm) return;
    if (point.prism != nullptr) {
      posts_.push_back({column, point, -point.prism->outline.distance_cm(offset_of(column))});
      return;
    }
    const float height_cm = kneader_->height_cm(column);
    sources_.push_back({column, blend(point.distance_cm, round_distance_cm, square(roundness)), height_cm});
    if (point.distance_cm < skirt_cm && std::abs(height_cm - seat_.base_cm) < 1.5f) {
      const float patch = noise(off_axis(at_height(column_centre(column), 0.0f)) / skirt_patch_cm, 31);
      const float drift = 1.0f + 0.75f * patch;
      skirt_.push_back({column, square(1.0f - point.distance_cm / skirt_cm) * drift, Skin::loose});
    }
  });
}

void Casting::sample_layers() {
  // Each layer keeps its share of the sand, so it is thicker where the shape is narrower.
  std::array<float, layer_samples> volumes_below{};
  for (const Post& post : posts_) {
    mean_wander_cm_ += layer_wander_cm(post.column) / static_cast<float>(posts_.size());
    for (int sample = 0; sample < layer_samples; ++sample) {
      volumes_below[sample] +=
          std::min(post.point.height_cm, form_->height_cm * static_cast<float>(sample) / (layer_samples - 1));
    }
  }
  constexpr std::size_t stride = 7;
  for (std::size_t index = 0; index < posts_.size(); index += stride) {
    const Stack stack = kneader_->plan(posts_[index].column);
    const float top = kneader_->height_cm(posts_[index].column) / cell_cm;
    const float bottom = top > 2 * bed_rows ? bed_rows + 1.0f : 0.0f;
    for (int sample = 0; sample < layer_samples; ++sample) {
      layers_[sample] +=
          stack.old_colours_at(blend(top, bottom, volumes_below[sample] / volumes_below.back()));
    }
  }
}

float Casting::dip_volume_cm3(float reach_cm, float depth_cm) {
  float sum_cm = 0.0f;
  for (Source& source : sources_) {
    const float weight = smooth_ramp(reach_cm, 0.3f * reach_cm, source.distance_cm);
    const float spare_cm = std::max(source.height_cm - 1.3f * thinnest_cover_cm, 0.0f);
    // What towers over the mold is not drawn into it.
    const bool is_in_reach = source.height_cm < seat_.base_cm + form_->height_cm;
    source.dip_cm = is_in_reach ? std::min(depth_cm, spare_cm) * weight : 0.0f;
    sum_cm += source.dip_cm;
  }
  return sum_cm * square(cell_cm);
}

void Casting::plan_dip() {
  float needed_cm3 = 0.0f;
  for (const Post& post : posts_) {
    needed_cm3 += (seat_.base_cm + post.point.height_cm - kneader_->height_cm(post.column)) * square(cell_cm);
  }
  constexpr float margin = 1.003f;
  needed_cm3 = std::max(needed_cm3 * margin, 0.0f);
  float reach_cm = narrowest_dip_cm;
  float offered_cm3 = dip_volume_cm3(reach_cm, deepest_dip_cm);
  while (offered_cm3 < needed_cm3 && reach_cm < widest_dip_cm) {
    reach_cm = std::min(reach_cm * 1.25f, widest_dip_cm);
    offered_cm3 = dip_volume_cm3(reach_cm, deepest_dip_cm);
  }
  // On sand too thin to fill it, the mold turns out a lower shape.
  const float fullness = offered_cm3 / std::max(needed_cm3, 0.01f);
  for (Source& source : sources_) {
    source.dip_cm /= std::max(fullness, 1.0f);
  }
  for (Post& post : posts_) {
    post.point.height_cm *= std::min(fullness, 1.0f);
  }
  std::erase_if(sources_, [](const Source& source) { return source.dip_cm < 0.004f; });
}

void Casting::fill_to(float share, std::uint32_t tick) {
  CellBox dipped;
  for (; static_cast<float>(sources_done_) < share * static_cast<float>(sources_.size()); ++sources_done_) {
    const Source& source = sources_[sources_done_];
    if (!kneader_->can_work(source.column)) continue;
    const bool is_stretched = source.dip_cm > cracking_dip_cm && source.distance_cm > skirt_cm;
    kneader_->squeeze(source.column, {source.height_cm - source.dip_cm}, all_layers_cm,
                      is_stretched ? std::optional(Skin::crazed) : std::nullopt);
    dipped.include(coordinates_of(cell_id(source.column, 0)));
  }
  dipped.high.y = highest_row;
  kneader_->tidy(dipped.grown(1));
  // A little is kept in hand, so that no post has to make do with the colours of the last few columns.
  constexpr float reserve_cm3 = 12.0f;
  for (; posts_done_ < posts_.size() && (share == 1.0f || kneader_->carried_cm3() > reserve_cm3);
       ++posts_done_) {
    if (kneader_->can_work(posts_[posts_done_].column)) build(posts_[posts_done_]);
  }
  if (share < 1.0f) return;
  kneader_->tidy(CellBox::around(seat_.centre_cm, glm::vec2(form_->reach_cm + cell_cm)));
  kneader_->swell(skirt_, all_layers_cm);
  kneader_->put_down(seat_.centre_cm + glm::vec2(0.0f, -form_->reach_cm - skirt_cm), tick);
  sharpen_walls();
  measure_exposure();
  chip_edges(tick);
  sources_ = {};
}

void Casting::build(const Post& post) {
  const Level top{seat_.base_cm + post.point.height_cm, post.point.prism->pitch};
  const int base_row = row_at(std::min(seat_.base_cm, kneader_->height_cm(post.column)));
  Stack stack = kneader_->plan(post.column);
  stack.cut_down(top);
  const float wander_cm = layer_wander_cm(post.column) - mean_wander_cm_;
  for (int row = std::max(base_row - 1, 0); row < top.top(); ++row) {
    const float level = ((static_cast<float>(row) + 0.5f) * cell_cm - seat_.base_cm) / form_->height_cm;
    // The outer layers thin, but never give out.
    const float freedom = saturate(4.0f * level * (1.0f - level));
    const float sample = saturate(level + freedom * wander_cm / form_->height_cm) * (layer_samples - 1);
    stack.set_fill(row, top.fill_at(row));
    if (row >= base_row) stack.set_colours(row, layers_[round_to_int(sample)]);
  }
  kneader_->apply(stack, Skin::pressed);
  kneader_->join(post.column, rows_from(base_row - 1), Skin::pressed);
}

void Casting::sharpen_walls() {
  for (const Post& post : posts_) {
    const Outline& outline = post.point.prism->outline;
    const auto distance_cm = [&](const glm::vec2& point_cm) {
      return outline.distance_cm(point_cm - seat_.centre_cm);
    };
    for (int side = 0; side < side_count && kneader_->can_work(post.column); ++side) {
      kneader_->sharpen(post.column, side, distance_cm);
    }
  }
}

void Casting::measure_exposure() {
  constexpr int probes = 8;
  constexpr float drop_cm = 0.6f;
  for (Post& post : posts_) {
    post.top_cm = kneader_->height_cm(post.column);
    const glm::vec2 centre_cm = column_centre(post.column);
    int open = 0;
    for (int probe = 0; probe < 2 * probes; ++probe) {
      const float reach_cm = probe % 2 == 0 ? 0.35f : 0.8f;
      const glm::vec2 place_cm =
          centre_cm + direction_at(static_cast<float>(probe) / (2 * probes)) * reach_cm;
      open += kneader_->height_cm(column_at(place_cm)) < post.top_cm - drop_cm ? 1 : 0;
    }
    const float weakness = 0.9f + 1.2f * noise(off_axis(at_height(centre_cm, post.top_cm)) / 1.5f, 32);
    post.exposure = square(saturate(0.75f * weakness * static_cast<float>(open) / probes));
  }
}

void Casting::chip_edges(std::uint32_t tick) {
  if (posts_.empty()) return;
  // The mold takes a few nicks out of the edges as it lifts.
  constexpr float deepest_nick_cm = 0.28f;
  for (Post& post : posts_) {
    const float weakness = noise(off_axis(at_height(column_centre(post.column), post.top_cm)) / 0.36f, 33);
    const float nick_cm = deepest_nick_cm * square(smooth_ramp(-0.5f, 1.0f, weakness)) *
                          smooth_ramp(0.32f, 0.08f, post.from_wall_cm);
    if (nick_cm < 0.02f || !kneader_->can_work(post.column)) continue;
    post.top_cm -= nick_cm;
    kneader_->squeeze(post.column, {post.top_cm}, 0.0f, Skin::loose);
  }
  kneader_->tidy(CellBox::around(seat_.centre_cm, glm::vec2(form_->reach_cm + cell_cm)));
  shed_corners(total(kneader_->carried()), tick);
}

void Casting::age(const Material& material, std::uint32_t tick) {
  aged_ += tick_s / material.sag_s();
  if (!has_settled() && aged_ * sag_steps >= static_cast<float>(sagged_steps_ + 1)) sag(material, tick);
}

void Casting::sag(const Material& material, std::uint32_t tick) {
  // It stands crisp at first, gives most in the middle of its life, and comes gently to rest.
  const auto progress = [](int steps) {
    return smooth_ramp(0.06f * sag_steps, sag_steps, static_cast<float>(steps));
  };
  const float before = progress(sagged_steps_) * material.sag_depth();
  const float after = progress(++sagged_steps_) * material.sag_depth();
  constexpr float worked_cm = 0.3f;
  std::erase_if(posts_, [&](const Post& post) {
    return !kneader_->can_work(post.column) ||
           std::abs(kneader_->height_cm(post.column) - post.top_cm) > worked_cm;
  });
  if (after == before || posts_.empty()) return;

  // Another tool may be carrying sand of its own.
  const Kneader::SetAside others(*kneader_);
  for (Post& post : posts_) {
    const float corner_cm = std::min(corner_loss_cm, 0.4f * post.point.height_cm) * post.exposure;
    post.top_cm -= (sag_share * post.point.height_cm + corner_cm) * (after - before);
    constexpr float broken_cm = 0.07f;
    const bool is_broken = corner_cm * after > broken_cm;
    const bool is_cracked = post.exposure > 0.01f && after > 0.45f;
    const Skin skin = is_broken ? Skin::loose : is_cracked ? Skin::crazed : Skin::pressed;
    kneader_->squeeze(post.column, {post.top_cm}, is_broken ? 0.0f : post.point.height_cm, skin);
    if (is_broken)
      kneader_->join(post.column, rows_from(row_at(post.top_cm - 0.5f * corner_cm * after)), Skin::loose);
  }
  kneader_->tidy(CellBox::around(seat_.centre_cm, glm::vec2(form_->reach_cm)));
  shed_corners(round_to_int(crumbling_share * static_cast<float>(total(kneader_->carried()))), tick);
  kneader_->swell(skirt_, cell_cm);
  shed_corners(total(kneader_->carried()), tick);
}

void Casting::shed_corners(int mass, std::uint32_t tick) {
  Random random(hash(tick, static_cast<std::uint32_t>(mass)));
  const int kept = total(kneader_->carried()) - mass;
  while (total(kneader_->carried()) > kept) {
    // The most exposed of a few.
    const Post* corner = nullptr;
    for (int draw = 0; draw < 8; ++draw) {
      const Post& post = posts_[random.below(static_cast<int>(posts_.size()))];
      if (corner == nullptr || post.exposure > corner->exposure) corner = &post;
    }
    const glm::vec2 outward = normalize_or(offset_of(corner->column), glm::vec2(1.0f, 0.0f));
    const glm::vec2 clear_cm =
        inside_tray(column_centre(corner->column) + outward * (2.0f * cell_cm), cell_cm);
    const glm::vec3 place_cm = at_height(clear_cm, corner->top_cm - 0.1f);
    const glm::vec3 velocity = at_height(outward * 1.5f, 0.0f) + random.signed_vector() * 1.5f;
    const glm::vec3 dice = random.signed_vector();
    const int colour =
        dominant_colour(glm::vec4(kneader_->carried()) * (1.0f + 0.4f * glm::vec4(dice, 0.0f)));
    kneader_->drop_crumb(colour, total(kneader_->carried()) - kept,
                         {place_cm, velocity, place_cm, random.chance(0.3f)});
  }
}

}  // namespace pokeable::kinetic_sand
