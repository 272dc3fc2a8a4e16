# These are built only with sanitizers, in the presets `fuzz` and `tsan`. `./run sanitize` runs them.
if(CMAKE_BUILD_TYPE STREQUAL "Fuzz")
  pokeable_add_program(random_play SOURCES random_play.cpp random_player.cpp
                       LINKS kinetic_sand_scenes coarse_sand jelly_scenes falling_sand_play GTest::gtest_main)
elseif(CMAKE_BUILD_TYPE STREQUAL "Tsan")
  pokeable_add_program(threaded_step SOURCES threaded_step.cpp LINKS falling_sand_scenes GTest::gtest_main)
endif()
