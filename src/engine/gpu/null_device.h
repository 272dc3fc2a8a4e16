// A device that draws nothing and counts what it is asked to do, for tests and benchmarks.
#pragma once

#include "engine/gpu/device.h"

namespace pokeable::gpu {

class NullDevice final : public Device {
 public:
  struct Counts {
    int creations = 0;
    int destructions = 0;
    int passes = 0;
    int binds = 0;
    int draws = 0;
    int presents = 0;
    std::uint64_t vertices = 0;  // Over all instances.
    std::uint64_t bytes_written = 0;
  };

  const Counts& counts() const { return counts_; }

 private:
  void on_create(Buffer, const BufferDesc&) override { ++counts_.creations; }
  void on_create(Texture, const TextureDesc&) override { ++counts_.creations; }
  void on_create(Sampler, const SamplerDesc&) override { ++counts_.creations; }
  void on_create(Pipeline, const PipelineDesc&) override { ++counts_.creations; }
  void on_destroy(Buffer) override { ++counts_.destructions; }
  void on_destroy(Texture) override { ++counts_.destructions; }
  void on_write(Buffer, std::span<const std::byte> bytes, std::size_t) override {
    counts_.bytes_written += bytes.size();
  }
  void on_write(Texture, std::span<const std::byte> bytes, const TextureRegion&) override {
    counts_.bytes_written += bytes.size();
  }
  void on_begin_pass(const PassDesc&) override { ++counts_.passes; }
  void on_bind(const Draw&, SlotBindings) override { ++counts_.binds; }
  void on_draw(const Draw& call) override {
    ++counts_.draws;
    counts_.vertices += std::uint64_t{call.count} * call.instances;
  }
  void on_end_pass(const PassDesc&) override {}
  void on_present(Texture) override { ++counts_.presents; }

  Counts counts_;
};

}  // namespace pokeable::gpu
