#include "hosts/desktop/audio/speaker.h"

#include <SDL.h>

#include "hosts/desktop/base/system.h"

namespace pokeable::desktop {
namespace {

/// About 11 ms.
constexpr int buffer_length = 512;

void fill(void* mixer, Uint8* bytes, int byte_count) {
  static_cast<Mixer*>(mixer)->render({reinterpret_cast<float*>(bytes), byte_count / sizeof(float)});
}

}  // namespace

Speaker::Speaker(Toy& toy) : toy_(toy) {
  if (toy.sounds().recipes().empty()) return;
  const QuietErrors quiet;
  has_audio_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
  if (!has_audio_) return;
  const SDL_AudioSpec format{.freq = sample_rate,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = buffer_length,
                             .callback = fill,
                             .userdata = &mixer_};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
  if (has_audio_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play() {
  const std::vector<SoundCue> cues = toy_.sounds().take_cues();
  if (device_ == 0) return;
  const Controls& controls = toy_.controls();
  const double set_volume = controls.find("sound") != nullptr ? controls.value("sound") : 1.0;
  const double volume = controls.is_on("muted") ? 0.0 : set_volume;

  SDL_LockAudioDevice(device_);
  mixer_.set_volume(volume);
  for (const SoundCue& cue : cues) {
    if (volume > 0.0) mixer_.cue(toy_.sounds().recipes()[cue.recipe], cue.strength);
  }
  SDL_UnlockAudioDevice(device_);
}

}  // namespace pokeable::desktop
