// Prints how each of a toy's sounds comes out of the desktop's mixer, for sound.spec.ts to hold against the
// page's. Usage: desktop_voices TOY STRENGTH CUES GAP_S
#include <cmath>
#include <cstdio>
#include <numbers>
#include <string>

#include "hosts/desktop/audio/mixer.h"
#include "hosts/desktop/base/json.h"
#include "hosts/desktop/base/toys.h"

namespace pokeable::desktop {
namespace {

Value measure(const SoundRecipe& recipe, float strength, int cues, double gap_s) {
  Mixer mixer;
  mixer.set_volume(1.0);
  std::vector<float> samples(static_cast<std::size_t>(gap_s * sample_rate));
  mixer.render(samples);
  double energy = 0.0;
  double slope_energy = 0.0;
  for (int cue = 0; cue < cues; ++cue) {
    mixer.cue(recipe, strength);
    mixer.render(samples);
    for (std::size_t index = 1; index < samples.size(); ++index) {
      energy += samples[index] * samples[index];
      slope_energy += std::pow(samples[index] - samples[index - 1], 2);
    }
  }
  // A tone of this pitch has the same slope for its loudness.
  const double pitch_hz = std::asin(0.5 * std::sqrt(slope_energy / energy)) * sample_rate / std::numbers::pi;
  return Value::object({{"energy", energy / sample_rate}, {"pitchHz", pitch_hz}});
}

}  // namespace
}  // namespace pokeable::desktop

int main(int count, char** arguments) {
  using namespace pokeable;
  if (count != 5) return 2;
  const std::unique_ptr<Toy> toy = desktop::find_toy(arguments[1])->make({});
  Value sounds = Value::object();
  for (const SoundRecipe& recipe : toy->sounds().recipes()) {
    sounds.set(recipe.name, desktop::measure(recipe, std::stof(arguments[2]), std::stoi(arguments[3]),
                                             std::stod(arguments[4])));
  }
  std::puts(desktop::to_json(sounds).c_str());
}
