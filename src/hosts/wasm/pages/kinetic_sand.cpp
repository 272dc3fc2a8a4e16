#include "hosts/wasm/page_toy.h"
#include "kinetic_sand/play/make_coarse_toy.h"
#include "kinetic_sand/play/make_toy.h"

std::unique_ptr<pokeable::Toy> pokeable::make_page_toy(const LaunchOptions& options) {
  return options.wants_coarse_grid() ? coarse_sand::make_toy(options) : kinetic_sand::make_toy(options);
}
