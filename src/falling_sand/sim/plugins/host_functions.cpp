#include "falling_sand/sim/plugins/host_functions.h"

#include <algorithm>
#include <array>

#include "falling_sand/sim/plugins/hand.h"

namespace pokeable::falling_sand {
namespace {

using rhai::Value;

constexpr std::int64_t no_material = -1;

Hand& hand_of(void* context) {
  return *static_cast<Hand*>(context);
}

/// Two arguments. Whatever is beyond the world stays beyond it.
Point place_of(const Value* pair) {
  const auto coordinate = [](const Value& value) {
    return static_cast<int>(std::clamp<std::int64_t>(value.as_int(), -1, longest_side));
  };
  return {coordinate(pair[0]), coordinate(pair[1])};
}

Value width(void* context, const Value* /*arguments*/) {
  return Value::of_int(hand_of(context).world_size().x);
}

Value height(void* context, const Value* /*arguments*/) {
  return Value::of_int(hand_of(context).world_size().y);
}

Value get(void* context, const Value* arguments) {
  return Value::of_int(hand_of(context).get(place_of(arguments)));
}

Value set(void* context, const Value* arguments) {
  Hand& hand = hand_of(context);
  if (const auto material = hand.material(arguments[2].as_int())) hand.set(place_of(arguments), *material);
  return {};
}

Value material_id(void* context, const Value* arguments) {
  const std::optional<MaterialId> material = hand_of(context).material_named(arguments[0].as_string());
  return Value::of_int(material ? *material : no_material);
}

Value try_move(void* context, const Value* arguments) {
  return Value::of_bool(hand_of(context).try_move(place_of(arguments), place_of(arguments + 2)));
}

/// The arguments are a place and a material.
std::optional<Point> find_neighbour(Hand& hand, const Value* arguments) {
  const std::optional<MaterialId> material = hand.material(arguments[2].as_int());
  return material ? hand.neighbour(place_of(arguments), *material) : std::nullopt;
}

Value neighbor(void* context, const Value* arguments) {
  const std::optional<Point> found = find_neighbour(hand_of(context), arguments);
  if (!found) return Value::of_array({});
  return Value::of_array({Value::of_int(found->x), Value::of_int(found->y)});
}

template <bool ChangesBoth>
Value change_on_contact(void* context, const Value* arguments) {
  Hand& hand = hand_of(context);
  const std::optional<MaterialId> product = hand.material(arguments[3].as_int());
  const std::optional<Point> trigger = find_neighbour(hand, arguments);
  if (!product || !trigger) return Value::of_bool(false);
  hand.set(place_of(arguments), *product);
  if (ChangesBoth) hand.set(*trigger, *product);
  return Value::of_bool(true);
}

Value emit(void* context, const Value* arguments) {
  Hand& hand = hand_of(context);
  const std::optional<MaterialId> product = hand.material(arguments[2].as_int());
  return Value::of_bool(product && hand.emit(place_of(arguments), *product, arguments[3].as_int()));
}

Value rand_bool(void* context, const Value* /*arguments*/) {
  return Value::of_bool(hand_of(context).toss_coin());
}

Value powder(void* context, const Value* arguments) {
  hand_of(context).move_as({Phase::powder}, place_of(arguments));
  return {};
}

template <Phase Fluid>
Value flow(void* context, const Value* arguments) {
  const auto speed =
      static_cast<int>(std::clamp<std::int64_t>(arguments[2].as_int(), 0, fastest_stock_speed));
  hand_of(context).move_as({Fluid, speed}, place_of(arguments));
  return {};
}

Value solid(void* /*context*/, const Value* /*arguments*/) {
  return {};
}

constexpr auto functions = std::to_array<rhai::HostFunction>({
    {"width", "", width},
    {"height", "", height},
    {"get", "ii", get},
    {"set", "iii", set},
    {.name = "material_id", .parameters = "s", .call = material_id, .is_steady = true},
    {"try_move", "iiii", try_move},
    {"neighbor", "iii", neighbor},
    {"react", "iiii", change_on_contact<true>},
    {"transform", "iiii", change_on_contact<false>},
    {"emit", "iiii", emit},
    {"rand_bool", "", rand_bool},
    {"powder", "ii", powder},
    {"liquid", "iii", flow<Phase::liquid>},
    {"gas", "iii", flow<Phase::gas>},
    {"solid", "", solid},
});

}  // namespace

std::span<const rhai::HostFunction> host_functions() {
  return functions;
}

}  // namespace pokeable::falling_sand
