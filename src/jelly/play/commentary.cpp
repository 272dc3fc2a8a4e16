#include "jelly/play/commentary.h"

#include <utility>

#include "jelly/play/jelly_voices.h"

namespace pokeable::jelly {
namespace {

constexpr int pieces_for_a_toast = 10;
constexpr int pieces_for_the_egg = 20;
constexpr float proud_shiver_s = 0.7f;
constexpr float shimmering_s = 1.3f;
constexpr float slowed_tear_s = 0.2f;
constexpr float slowed_pace = 0.4f;
/// A softer landing is a bloop.
constexpr float least_thud = 0.35f;

}  // namespace

void Commentary::observe() {
  slowed_s_ = std::max(slowed_s_ - tick_s, 0.0f);
  shimmer_s_ = std::max(shimmer_s_ - tick_s, 0.0f);
  for (const Event& event : world_.take_events()) {
    report(event);
  }
  sounds_.sustain(Voice::creak, world_.hand().tension());
  sounds_.sustain(Voice::press, world_.finger().depth());
  if (!world_.is_remoulding()) count_pieces();
}

void Commentary::report(const Event& event) {
  switch (event.kind) {
    case Event::Kind::cracked:
      slowed_s_ = slowed_tear_s;
      return sounds_.play(Voice::rip, event.strength);
    case Event::Kind::torn_off:
      toasts_.announce_once("First tear!");
      return sounds_.play(Voice::snap, event.strength);
    case Event::Kind::strand_snapped:
      return sounds_.play(Voice::snap, 0.3f * event.strength);
    case Event::Kind::cut:
      toasts_.announce_once("First slice!");
      return sounds_.play(Voice::schlup, event.strength);
    case Event::Kind::landed:
      return event.strength < least_thud ? sounds_.play(Voice::bloop, event.strength / least_thud)
                                         : sounds_.play(Voice::thud, event.strength);
    case Event::Kind::joined:
      return sounds_.play(Voice::squelch, event.strength);
    case Event::Kind::seam_closed:
      return sounds_.play(Voice::pop);
    case Event::Kind::remoulded:
      if (std::exchange(is_proud_, false)) shimmer_s_ = shimmering_s;
      return sounds_.play(Voice::hop);
  }
}

void Commentary::count_pieces() {
  const int count = world_.piece_count();
  record_ = std::max(record_, count);
  most_apart_ = std::max(most_apart_, count);
  if (count >= pieces_for_a_toast) toasts_.announce_once("10 pieces");
  if (count > 1 || most_apart_ == 1 || world_.pieces()[0].seam > 0.0f) return;

  toasts_.announce_once("Back in one piece");
  if (std::exchange(most_apart_, 1) < pieces_for_the_egg) return;
  is_proud_ = true;
  world_.remould(world_.size(), proud_shiver_s);
  sounds_.play(Voice::chord);
  toasts_.award("Good as new. Nobody will know.");
}

void Commentary::start_afresh(CubeSize size) {
  most_apart_ = 1;
  world_.remould(size);
  sounds_.play(Voice::slump);
  sounds_.play(Voice::slurp);
}

double Commentary::pace() const {
  return blend(1.0f, slowed_pace, smooth_ramp(0.0f, 0.3f * slowed_tear_s, slowed_s_));
}

float Commentary::shimmer() const {
  return shimmer_s_ > 0.0f ? 1.0f - shimmer_s_ / shimmering_s : 0.0f;
}

}  // namespace pokeable::jelly
