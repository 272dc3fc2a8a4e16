// The hooks that play with the jelly. Each advances the simulation by the time that it takes.
#include "jelly/play/jelly_toy.h"
#include "jelly/play/jelly_voices.h"

namespace pokeable::jelly {
namespace {

constexpr double furthest_px = 1e5;
constexpr double longest_drag_ms = 120'000.0;
constexpr double fastest = 1e3;
constexpr int scripted_pointer_id = -3;

glm::vec2 read_pixel(CommandArguments& arguments, std::size_t index, const char* x_name, const char* y_name) {
  const double x = arguments.number(index, x_name, -furthest_px, furthest_px);
  return {x, arguments.number(index + 1, y_name, -furthest_px, furthest_px)};
}

}  // namespace

bool JellyToy::begin_gesture(CommandArguments& arguments) {
  if (demo_) arguments.complain("the demo plays by itself; open the page without demo=1");
  if (arguments.failure()) return false;
  end_stroke();
  finish_gesture();
  return true;
}

void JellyToy::finish_gesture() {
  while (world_.finger().is_pressing() || world_.hand().held() != 0 || world_.is_cutting() ||
         world_.is_remoulding()) {
    step_world();
  }
}

void JellyToy::send_pointer(PointerPhase phase, glm::vec2 position, double time_s) {
  gestures_.pointer({.phase = phase, .id = scripted_pointer_id, .position = position, .time_s = time_s});
  apply_stroke_events();
}

Result JellyToy::run_poke(CommandArguments& arguments) {
  const glm::vec2 pixel = read_pixel(arguments, 0, "x", "y");
  const double strength = arguments.number_or(0.7, 2, "strength", 0.0, 1.0);
  if (!begin_gesture(arguments)) return *arguments.failure();
  const std::optional<Spot> spot = spot_under(camera_.ray_through(pixel));
  if (!spot) return {};
  tool_pointer_.poke(*spot, static_cast<float>(strength));
  world_.finger().release();
  finish_gesture();
  return {};
}

Result JellyToy::run_drag(CommandArguments& arguments) {
  const glm::vec2 from = read_pixel(arguments, 0, "x0", "y0");
  const glm::vec2 to = read_pixel(arguments, 2, "x1", "y1");
  const double seconds = arguments.number_or(500.0, 4, "ms", 0.0, longest_drag_ms) / 1000.0;
  if (!begin_gesture(arguments)) return *arguments.failure();

  const double start_s = clock_.real_time_s();
  const int ticks = std::max(static_cast<int>(std::lround(seconds * ticks_per_second)), 1);
  send_pointer(PointerPhase::down, from, start_s);
  for (int tick = 1; tick <= ticks; ++tick) {
    const double share = static_cast<double>(tick) / ticks;
    send_pointer(PointerPhase::move, glm::mix(from, to, static_cast<float>(share)),
                 start_s + share * seconds);
    step_world();
  }
  send_pointer(PointerPhase::up, to, start_s + seconds);
  finish_gesture();
  return {};
}

Result JellyToy::run_cut(CommandArguments& arguments) {
  const glm::vec2 from = read_pixel(arguments, 0, "x0", "y0");
  const glm::vec2 to = read_pixel(arguments, 2, "x1", "y1");
  if (!begin_gesture(arguments)) return *arguments.failure();
  tool_pointer_.apply(Tool::knife, {studio::ToolPhase::press, from, camera_.ray_through(from)});
  tool_pointer_.apply(Tool::knife, {studio::ToolPhase::release, to, camera_.ray_through(to)});
  tool_pointer_.fade_trail(1.0f);
  finish_gesture();
  return {};
}

Result JellyToy::run_fling(CommandArguments& arguments) {
  const double index = arguments.number(0, "piece", -fastest, fastest);
  if (index != std::floor(index) || index < 0.0 || index >= world_.pieces().count()) {
    arguments.complain("piece must be a whole number from 0 to " +
                       std::to_string(world_.pieces().count() - 1));
  }
  const double x = arguments.number(1, "vx", -fastest, fastest);
  const double y = arguments.number(2, "vy", -fastest, fastest);
  const double z = arguments.number(3, "vz", -fastest, fastest);
  if (arguments.failure()) return *arguments.failure();
  const PieceId id = world_.pieces()[static_cast<std::size_t>(index)].id;
  if (!begin_gesture(arguments)) return *arguments.failure();
  // A remoulding that had to finish first leaves only the new cube.
  Piece* piece = world_.pieces().find(id);
  world_.fling(piece != nullptr ? *piece : world_.pieces()[0], {x, y, z});
  sounds().play(Voice::whoosh);
  return {};
}

Result JellyToy::run_reset(CommandArguments& arguments) {
  if (!begin_gesture(arguments)) return *arguments.failure();
  Result result = press("reset");
  finish_gesture();
  return result;
}

}  // namespace pokeable::jelly
