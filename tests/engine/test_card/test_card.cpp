#include "tests/engine/test_card/test_card.h"

#include "tests/engine/test_card/card_view.h"

namespace pokeable::test_card {
namespace {

std::vector<Control> card_controls() {
  return {
      {.kind = ControlKind::tool, .name = "probe", .label = "Probe", .key = "1", .hint = "Drag to probe."},
      {.kind = ControlKind::tool,
       .name = "softBrush",
       .label = "Soft brush",
       .key = "2",
       .hint = "Brush it."},
      {.kind = ControlKind::slider, .name = "redGlow", .label = "Red glow", .default_value = 0.4},
      {.kind = ControlKind::toggle, .name = "paused", .label = "Pause", .key = " "},
      {.kind = ControlKind::toggle, .name = "cinema", .label = "Cinema", .key = "c"},
      {.kind = ControlKind::button, .name = "newCard", .label = "New card", .key = "n"},
      {.kind = ControlKind::button, .name = "reset", .label = "Reset", .key = "r", .shown = false},
      {.kind = ControlKind::choice,
       .name = "probe",
       .label = "Probe tip",
       .key = "t",
       .options = {{"fine", "Fine"}, {"extraWide", "Extra wide"}},
       .shown_with_tool = "probe"},
      {.kind = ControlKind::slider, .name = "sound", .label = "Sound", .default_value = 1.0},
      {.kind = ControlKind::toggle, .name = "muted", .label = "Mute", .key = "m"},
  };
}

enum class Sound : std::uint8_t { beep, toast };

std::vector<SoundRecipe> card_sounds() {
  const SoundLayer tone{.source = SoundSource::triangle, .rate_hz = {440.0f}};
  return {{.name = "beep", .layers = {tone}}, {.name = "toast", .layers = {tone}}};
}

class TestCard final : public Toy {
 public:
  explicit TestCard(const LaunchOptions& options) : Toy(card_controls(), options, card_sounds()) {}

  void attach(gpu::Device& device) override {
    view_ = std::make_unique<CardView>(device);
    ++attachments_;
  }

  void resize(const Viewport& viewport) override { view_->resize(viewport.pixel_size); }
  void advance(double elapsed_s) override { time_s_ += elapsed_s; }
  bool needs_draw() const override { return changed_; }

  void draw() override {
    view_->draw(static_cast<float>(controls().value("redGlow")));
    changed_ = false;
    ++draws_;
  }

  void pointer(const PointerEvent& event) override {
    if (event.button == PointerButton::none) {
      is_hovering_ = event.phase == PointerPhase::move;
      return;
    }
    constexpr std::array phases{"down", "move", "up", "cancel", "leave"};
    constexpr std::array buttons{"none", "primary", "middle", "secondary"};
    record(phases[static_cast<int>(event.phase)], event.position, buttons[static_cast<int>(event.button)]);
  }

  void wheel(const WheelEvent& event) override { record("wheel", event.position, event.delta_px); }
  void double_click(glm::vec2 position) override { record("double click", position, {}); }

  Heading heading() const override {
    return {"Pokeable · Specimen 000", {"Test", "Card."}, {"Sixteen tiles.", "One feature each."}};
  }

  std::vector<Readout> readouts() const override {
    return {{"cards", static_cast<double>(cards_)}, {"red glow", 100.0 * controls().value("redGlow"), "%"}};
  }

  std::vector<std::string> command_names() const override { return {"state", "echo", "announce", "addTool"}; }

 private:
  Result command(std::string_view name, const Value& arguments, std::span<const std::byte> bytes) override {
    if (name == "announce") toasts().announce(arguments[0].string());
    if (name == "addTool") add_tool(arguments[0].string());
    if (name == "echo") return Value::object({{"arguments", arguments}, {"byteCount", bytes.size()}});
    return Value::object({{"tool", controls().tool()->name},
                          {"paused", controls().is_on("paused")},
                          {"time", time_s_},
                          {"attachments", attachments_},
                          {"draws", draws_},
                          {"cards", cards_},
                          {"changes", changes_},
                          {"hovering", is_hovering_},
                          {"input", input_}});
  }

  void on_control(const Control& control) override {
    ++changes_;
    if (control.name == "newCard") ++cards_;
    if (control.name == "newCard") sounds().play(Sound::beep);
    if (control.name == "reset") reset_sliders();
    if (control.name == "redGlow") changed_ = true;
  }

  void add_tool(const std::string& name) {
    std::vector<Control> list = card_controls();
    list.insert(list.begin(), {.kind = ControlKind::tool, .name = name, .label = name, .swatch = 0x78ff3c});
    own_controls().replace(std::move(list));
  }

  void record(const char* what, glm::vec2 position, const Value& detail) {
    input_.push(Value::array({what, position.x, position.y, detail}));
  }

  std::unique_ptr<CardView> view_;
  Value input_ = Value::array();
  double time_s_ = 0.0;
  int attachments_ = 0;
  int draws_ = 0;
  int cards_ = 0;
  int changes_ = 0;
  bool changed_ = false;
  bool is_hovering_ = false;
};

}  // namespace

std::unique_ptr<Toy> make_toy(const LaunchOptions& options) {
  return std::make_unique<TestCard>(options);
}

}  // namespace pokeable::test_card
