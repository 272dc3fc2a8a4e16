#include "hosts/wasm/toy_description.h"

#include <array>

namespace pokeable {
namespace {

// In the order of their enums. Filters are spelt as Web Audio spells them.
constexpr std::array control_kinds{"tool", "slider", "toggle", "button", "choice"};
constexpr std::array control_styles{"plain", "pills", "hue", "typed"};
constexpr std::array control_places{"card", "bar", "openBar", "drawer"};
constexpr std::array sound_sources{"noise", "grains", "sine", "triangle"};
constexpr std::array sound_filters{"none", "lowpass", "bandpass", "highpass"};

Value list_of(const std::vector<std::string>& texts) {
  return Value::array({texts.begin(), texts.end()});
}

Value list_of(const auto& items, auto describe_item) {
  Value list = Value::array();
  for (const auto& item : items) {
    list.push(describe_item(item));
  }
  return list;
}

Value describe_icon(const Icon& icon) {
  return Value::object({{"outline", icon.outline}, {"tint", icon.tint}});
}

Value describe_option(const ChoiceOption& option) {
  return Value::object({{"name", option.name},
                        {"label", option.label},
                        {"icon", describe_icon(option.icon)},
                        {"swatch", option.swatch ? Value(*option.swatch) : Value()}});
}

Value describe_option_name(const OptionName& name) {
  return Value::object({{"choice", name.choice}, {"option", name.option}});
}

Value describe_hue(const NamedHue& hue) {
  return Value::object({{"label", hue.label}, {"degrees", hue.degrees}});
}

Value describe_control(const Control& control) {
  return Value::object({{"kind", control_kinds[static_cast<std::size_t>(control.kind)]},
                        {"name", control.name},
                        {"label", control.label},
                        {"key", control.key},
                        {"hint", control.hint},
                        {"min", control.min},
                        {"max", control.max},
                        {"shown", control.shown},
                        {"section", control.section},
                        {"note", control.note},
                        {"unit", control.unit},
                        {"step", control.step},
                        {"icon", describe_icon(control.icon)},
                        {"options", list_of(control.options, describe_option)},
                        {"shownWithTool", control.shown_with_tool},
                        {"style", control_styles[static_cast<std::size_t>(control.style)]},
                        {"hues", list_of(control.hues, describe_hue)},
                        {"shownWithOption", describe_option_name(control.shown_with_option)},
                        {"otherKeys", list_of(control.other_keys)},
                        {"swatch", control.swatch ? Value(*control.swatch) : Value()},
                        {"place", control_places[static_cast<std::size_t>(control.place)]},
                        {"isStored", control.is_stored},
                        {"defaultValue", control.default_value}});
}

Value describe_glide(const Glide& glide) {
  return Value::object({{"from", glide.from}, {"to", glide.to > 0.0f ? glide.to : glide.from}});
}

Value describe_layer(const SoundLayer& layer) {
  return Value::object({{"source", sound_sources[static_cast<std::size_t>(layer.source)]},
                        {"rateHz", describe_glide(layer.rate_hz)},
                        {"filter", sound_filters[static_cast<std::size_t>(layer.filter)]},
                        {"cutoffHz", describe_glide(layer.cutoff_hz)},
                        {"q", layer.q},
                        {"gain", layer.gain},
                        {"delayS", layer.delay_s},
                        {"attackS", layer.attack_s},
                        {"decayS", layer.decay_s},
                        {"pulseHz", layer.pulse_hz},
                        {"pulseDepth", layer.pulse_depth},
                        {"gainPower", layer.gain_power},
                        {"pitchOctaves", layer.pitch_octaves},
                        {"paceOctaves", layer.pace_octaves}});
}

Value describe_recipe(const SoundRecipe& recipe) {
  return Value::object({{"name", recipe.name},
                        {"sustained", recipe.sustained},
                        {"mostAtOnce", recipe.most_at_once},
                        {"scatterS", recipe.scatter_s},
                        {"scatterOctaves", recipe.scatter_octaves},
                        {"layers", list_of(recipe.layers, describe_layer)}});
}

}  // namespace

Value describe(const Controls& controls) {
  return list_of(controls.all(), describe_control);
}

Value describe(Toy& toy, const LaunchOptions& options) {
  const Heading heading = toy.heading();
  const Explainer explainer = toy.explainer();
  return Value::object(
      {{"test", options.test},
       {"demo", options.demo},
       {"forceWebgl2", options.force_webgl2},
       {"eyebrow", heading.eyebrow},
       {"title", list_of(heading.title)},
       {"captions", list_of(heading.captions)},
       {"cardTitle", heading.card_title},
       {"explainer", Value::object({{"title", explainer.title}, {"lines", list_of(explainer.lines)}})},
       {"controls", describe(toy.controls())},
       {"sounds", list_of(toy.sounds().recipes(), describe_recipe)},
       {"commands", list_of(toy.command_names())}});
}

}  // namespace pokeable
