#include "tests/sanitized/random_player.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/maths.h"

namespace pokeable {
namespace {

template <typename Item, std::size_t Count>
Item any_of(const std::array<Item, Count>& items, Random& random) {
  return items[random.below(Count)];
}

}  // namespace

RandomPlayer::RandomPlayer(std::unique_ptr<Toy> toy, std::uint32_t seed)
    : toy_(std::move(toy)), random_(seed) {
  replace_device();
}

Value RandomPlayer::call(std::string_view hook, std::vector<Value> arguments) {
  const Result result = toy_->call(hook, Value::array(std::move(arguments)));
  EXPECT_EQ(result.error, "") << hook;
  return result.value;
}

void RandomPlayer::give_input() {
  if (random_.chance(is_calm_ ? 0.005f : 0.015f)) is_calm_ = !is_calm_;
  const int roll = random_.below(is_calm_ ? 940 : 1000);
  if (roll < 620) {
    work_pointer();
  } else if (roll < 940) {
    run_frame();
  } else if (roll < 975) {
    work_control();
  } else if (roll < 983) {
    toy_->wheel({any_position(), random_.between(-300.0f, 300.0f), random_.chance(0.3f)});
  } else if (roll < 987) {
    toy_->double_click(any_position(0.5f));
  } else if (roll < 997) {
    resize();
  } else {
    replace_device();
  }
}

void RandomPlayer::let_go() {
  for (std::optional<PointerEvent>& press : presses_) {
    if (press) send(PointerPhase::up, *press);
    press.reset();
  }
  call("set", {"paused", false});
}

/// Mostly over the subject, and now and then far outside the window.
glm::vec2 RandomPlayer::any_position(float usual_reach) {
  const float reach = random_.chance(0.03f) ? 1000.0f : usual_reach;
  return viewport_.css_size * (0.5f + reach * glm::vec2(random_.signed_vector()));
}

void RandomPlayer::send(PointerPhase phase, PointerEvent& press) {
  pointer_time_s_ = std::max(pointer_time_s_, time_s_ + random_.between(0.0f, 0.016f));
  press.phase = phase;
  press.time_s = pointer_time_s_;
  toy_->pointer(press);
}

void RandomPlayer::work_pointer() {
  const int id = !is_calm_ && random_.chance(0.1f) ? random_.below(3) : 0;
  std::optional<PointerEvent>& press = presses_[id];
  if (!press) {
    press = {.id = id,
             .button =
                 random_.chance(0.9f) ? PointerButton::primary : static_cast<PointerButton>(random_.below(4)),
             .kind = id > 0 ? PointerKind::touch : static_cast<PointerKind>(random_.below(3)),
             .position = any_position(),
             .pressure = random_.unit()};
    const bool hovers = press->button == PointerButton::none;
    send(hovers ? PointerPhase::move : PointerPhase::down, *press);
  } else if (id > 0 || random_.chance(0.05f)) {
    const PointerPhase lifting = random_.chance(0.2f) ? PointerPhase::cancel : PointerPhase::up;
    send(press->button == PointerButton::none ? PointerPhase::leave : lifting, *press);
    press.reset();
  } else {
    if (random_.chance(0.1f)) heading_for_ = any_position(0.5f);
    press->position += limit_length(0.2f * (heading_for_ - press->position), 0.1f * viewport_.css_size.x);
    send(PointerPhase::move, *press);
  }
  // A spare finger seldom stays for long, or the tools would hardly be used.
  for (std::optional<PointerEvent>& spare : std::span(presses_).subspan(1)) {
    if (!spare || !random_.chance(0.1f)) continue;
    send(PointerPhase::up, *spare);
    spare.reset();
  }
}

void RandomPlayer::work_control() {
  const std::span<const Control> controls = toy_->controls().all();
  // A copy, since working it can replace the list.
  Control control;
  const bool wants_tool = random_.chance(0.5f);
  while (control.name.empty() || (wants_tool && control.kind != ControlKind::tool)) {
    control = controls[random_.below(static_cast<int>(controls.size()))];
  }
  // The larger worlds would only make it slow.
  if (control.name == "worldSize") return;
  if (!control.key.empty() && random_.chance(0.5f)) {
    toy_->key(control.key, random_.chance(0.1f));
  } else if (control.kind == ControlKind::tool) {
    call("setTool", {control.name});
  } else if (control.kind == ControlKind::button) {
    EXPECT_EQ(toy_->press(control.name).error, "");
  } else if (control.kind == ControlKind::choice) {
    call("set",
         {control.name, control.options[random_.below(static_cast<int>(control.options.size()))].name});
  } else if (control.kind == ControlKind::toggle) {
    call("set", {control.name, random_.chance(0.3f)});
  } else {
    call("set", {control.name, std::lerp(control.min, control.max, random_.between(-0.3f, 1.3f))});
  }
}

void RandomPlayer::run_frame() {
  const double elapsed_s =
      random_.chance(0.97f) ? 1.0 / 60.0 : any_of(std::array{0.0, 0.1, 1.0, 600.0}, random_);
  if (toy_->controls().is_on("paused") && random_.chance(0.03f)) call("set", {"paused", false});
  time_s_ += elapsed_s;
  toy_->advance(elapsed_s);
  toy_->quality().count_busy_frame(random_.chance(0.2f) ? 0.1 : elapsed_s);
  if (toy_->needs_draw()) toy_->draw();
  toy_->sounds().take_cues();
  toy_->toasts().take_new();
}

void RandomPlayer::resize() {
  constexpr auto sizes =
      std::to_array<glm::vec2>({{1, 1}, {7680, 4320}, {390, 844}, {1440, 900}, {900, 700}});
  const glm::vec2 size = any_of(sizes, random_);
  viewport_ = make_viewport(size, any_of(std::array{0.5f, 1.0f, 3.0f}, random_));
  toy_->resize(viewport_);
  toy_->set_insets({random_.between(0.0f, 200.0f), 0.0f, random_.between(0.0f, 200.0f), 0.0f});
}

void RandomPlayer::replace_device() {
  const std::unique_ptr<gpu::NullDevice> lost = std::exchange(device_, std::make_unique<gpu::NullDevice>());
  toy_->attach(*device_);
  toy_->resize(viewport_);
  lost_devices_errors_ += lost ? lost->error_count() : 0;
}

}  // namespace pokeable
