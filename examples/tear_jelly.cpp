// Pinches a corner of the cube, and pulls until it tears off.
#include <pokeable/jelly.h>

#include <cstdio>

int main() {
  pokeable::Jelly jelly;
  jelly.pinch({.origin = {0.4f, 3.0f, 0.4f}, .direction = {0.0f, -1.0f, 0.0f}});
  jelly.move_hand({1.8f, 2.6f, 0.8f});
  jelly.step(1.0);
  jelly.let_go();
  jelly.step(1.0);

  for (const pokeable::Jelly::Piece& piece : jelly.pieces()) {
    std::printf("A piece with %.1f%% of the jelly\n", 100.0f * piece.share);
  }
}
