pokeable_add_simulation(falling_sand_sim sim LINKS pokeable_engine_core pokeable_rhai)
pokeable_inline_across(sim/plugins/script_pass.cpp sim/plugins/host_functions.cpp sim/plugins/hand.cpp
                       sim/plugins/stock_movements.cpp)
if(NOT POKEABLE_WASM)
  find_package(Threads REQUIRED)
  target_link_libraries(pokeable_falling_sand_sim PUBLIC Threads::Threads)
endif()
# For the byte shuffle, which looks up sixteen cells' materials at once.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(pokeable_falling_sand_sim PUBLIC -msse4.1)
endif()
if(NOT POKEABLE_TOYS)
  return()
endif()

pokeable_add_room(falling_sand_view view LINKS falling_sand_sim engine_studio)
pokeable_add_room(falling_sand_play play LINKS falling_sand_view engine_toy)
