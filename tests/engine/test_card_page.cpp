#include "hosts/wasm/page_toy.h"
#include "tests/engine/test_card/test_card.h"

std::unique_ptr<pokeable::Toy> pokeable::make_page_toy(const LaunchOptions& options) {
  return test_card::make_toy(options);
}
