// A living 2D world of materials, weather, creatures and plugins. Link pokeable::falling_sand.
//
// Places are cells, from the top left, and edits clip themselves to the world. Materials and settings go by
// the page's names, and air is "Empty". A bad name, size, file or script throws std::invalid_argument with
// the cause, and changes nothing.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pokeable {

class FallingSand {
 public:
  struct Message {
    /// A plugin has stopped. Otherwise it has printed.
    bool is_error = false;
    std::string text;
  };

  /// An empty world, of up to 4,096 cells each way and 2048 × 1152 in all. The number of threads, from 1 to
  /// 64, never changes a result.
  FallingSand(int width, int height, int threads = 1);
  FallingSand(FallingSand&& other) noexcept;
  FallingSand& operator=(FallingSand&& other) noexcept;
  ~FallingSand();

  /// There are 60 to a second.
  void step(int ticks = 1);
  /// That seed's landscape, at tick 0.
  void generate(std::uint32_t seed);
  void clear();
  /// A number out of range is clamped, and a switch takes 0 or 1.
  void set(std::string_view setting, double value);

  void fill(std::string_view material, int x, int y, int width, int height);
  /// A round brush, whose radius is from 0 to 64. What can move takes only air, gases and lighter liquids.
  void paint(std::string_view material, int from_x, int from_y, int to_x, int to_y, int radius);
  void call_meteor(int x, int y);

  /// Adds or replaces a Rhai plugin, and returns its material's name. `file` is for messages.
  std::string load_plugin(std::string_view source, std::string_view file = {});
  std::vector<Message> take_messages();

  /// A .sand file, which the page and the program read and write too.
  std::vector<std::uint8_t> save() const;
  /// Replaces the world, its size, its settings and its plugins.
  void load(std::span<const std::uint8_t> file);

  int width() const;
  int height() const;
  std::uint32_t tick() const;
  /// The material in that cell, or in the nearest one.
  std::string get(int x, int y) const;
  /// Each material's cells, with those in flight and with zeros.
  std::map<std::string, int> counts() const;
  /// RGBA in rows from the top, with a pixel for each cell.
  std::vector<std::uint8_t> pixels() const;
  /// The page shows the same one in hexadecimal.
  std::uint64_t hash() const;

 private:
  struct Insides;
  std::unique_ptr<Insides> insides_;
};

}  // namespace pokeable
