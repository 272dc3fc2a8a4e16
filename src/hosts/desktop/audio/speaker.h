// Plays a toy's cues through SDL. With no audio device the toy plays on in silence.
#pragma once

#include <cstdint>

#include "engine/toy/toy.h"
#include "hosts/desktop/audio/mixer.h"

namespace pokeable::desktop {

class Speaker {
 public:
  explicit Speaker(Toy& toy);
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// Call this once a frame.
  void play();

 private:
  Toy& toy_;
  Mixer mixer_;
  bool has_audio_ = false;
  /// 0 for none.
  std::uint32_t device_ = 0;
};

}  // namespace pokeable::desktop
