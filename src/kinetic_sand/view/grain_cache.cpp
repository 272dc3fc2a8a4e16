#include "kinetic_sand/view/grain_cache.h"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/core/hash.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int run_bits = 13;
constexpr std::uint32_t ring_size = 1 << 15;
constexpr std::uint32_t usual_run_vertices = 8;
constexpr std::size_t most_run_vertices = 32;

std::uint64_t fingerprint_of(const SurfaceVertex& vertex) {
  using Quadwords = std::array<std::uint64_t, sizeof(SurfaceVertex) / sizeof(std::uint64_t)>;
  StateHash fingerprint;
#pragma unroll
  for (const std::uint64_t word : std::bit_cast<Quadwords>(vertex)) {
    fingerprint.add(word);
  }
  return fingerprint.value();
}

bool ends_run(const SurfaceVertex& vertex) {
  return hash(std::bit_cast<std::uint32_t>(vertex.home_cm.y), vertex.owner) % usual_run_vertices == 0;
}

/// Adds the vertices of the first run to a fingerprint, and returns them.
std::span<const SurfaceVertex> read_run(std::span<const SurfaceVertex> vertices, StateHash& fingerprint) {
  const std::size_t most = std::min(vertices.size(), most_run_vertices);
  std::size_t count = 0;
  while (count < most) {
    const SurfaceVertex& vertex = vertices[count++];
    fingerprint.add(fingerprint_of(vertex));
    if (ends_run(vertex)) break;
  }
  return vertices.first(count);
}

}  // namespace

GrainCache::GrainCache() : runs_(1 << run_bits), kept_(ring_size) {}

void GrainCache::strew(std::span<const SurfaceVertex> vertices, const Graininess& graininess,
                       std::vector<SpeckVertex>& specks) {
  split_into_runs(vertices, graininess);
  // In a loop of their own, these reads overlap their cache misses.
  for (Pending& pending : pending_) {
    pending.known = run_for(pending.fingerprint);
  }
  for (const auto& [own, fingerprint, known] : pending_) {
    const bool is_overwritten = kept_count_ - known.first > ring_size;
    if (known.fingerprint == fingerprint && !is_overwritten) {
      const auto kept = std::span(kept_).subspan(known.first % ring_size, known.count);
      specks.insert(specks.end(), kept.begin(), kept.end());
    } else {
      const std::size_t earlier = specks.size();
      strew_grains(own, graininess, specks);
      keep(fingerprint, std::span(specks).subspan(earlier));
    }
  }
}

void GrainCache::split_into_runs(std::span<const SurfaceVertex> vertices, const Graininess& graininess) {
  StateHash of_graininess;
  of_graininess.add(std::bit_cast<std::uint32_t>(graininess.density));
  of_graininess.add(graininess.has_finest ? 1 : 0);
  pending_.clear();
  while (!vertices.empty()) {
    StateHash fingerprint = of_graininess;
    const std::span<const SurfaceVertex> own = read_run(vertices, fingerprint);
    vertices = vertices.subspan(own.size());
    pending_.push_back({own, fingerprint.value()});
  }
}

GrainCache::Run& GrainCache::run_for(std::uint64_t fingerprint) {
  return runs_[fingerprint >> (64 - run_bits)];
}

void GrainCache::keep(std::uint64_t fingerprint, std::span<const SpeckVertex> specks) {
  if (specks.size() > ring_size) return;
  const std::uint64_t room = ring_size - kept_count_ % ring_size;
  if (specks.size() > room) kept_count_ += room;
  run_for(fingerprint) = {fingerprint, kept_count_, static_cast<std::uint32_t>(specks.size())};
  std::ranges::copy(specks, &kept_[kept_count_ % ring_size]);
  kept_count_ += specks.size();
}

}  // namespace pokeable::kinetic_sand
