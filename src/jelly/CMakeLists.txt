pokeable_add_simulation(jelly_sim sim LINKS pokeable_engine_core)
pokeable_inline_across(sim/body/body.cpp sim/body/lattice.cpp sim/contact/collisions.cpp sim/contact/contacts.cpp
                       sim/contact/obstacle.cpp sim/shape/shape.cpp)
if(NOT POKEABLE_TOYS)
  return()
endif()

pokeable_add_room(jelly_view view LINKS jelly_sim engine_studio)
pokeable_add_room(jelly_play play LINKS jelly_view engine_toy)

# Pieces come and go on the heap. This is well above the most that they take, so a page's memory never grows.
if(POKEABLE_WASM)
  math(EXPR jelly_memory_bytes "96 << 20")
  target_link_options(jelly_play INTERFACE "LINKER:--initial-memory=${jelly_memory_bytes}")
endif()
