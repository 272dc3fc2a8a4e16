#include "falling_sand/play/make_toy.h"
#include "hosts/wasm/page_toy.h"

std::unique_ptr<pokeable::Toy> pokeable::make_page_toy(const LaunchOptions& options) {
  return falling_sand::make_toy(options);
}
