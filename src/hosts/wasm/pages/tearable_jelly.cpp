#include "hosts/wasm/page_toy.h"
#include "jelly/play/make_toy.h"

std::unique_ptr<pokeable::Toy> pokeable::make_page_toy(const LaunchOptions& options) {
  return jelly::make_toy(options);
}
