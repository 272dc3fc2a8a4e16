pokeable_add_tests(kinetic_sand_tests LINKS kinetic_sand_scenes)

# The coarse grid must feel the same, so it passes the same tests of how the sand behaves.
if(NOT POKEABLE_WASM)
  add_executable(coarse_sand_tests slump_test.cpp overhang_test.cpp hand_test.cpp mold_test.cpp towing_test.cpp
                                   soak_test.cpp)
  target_include_directories(coarse_sand_tests PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(coarse_sand_tests PRIVATE coarse_sand coarse_sand_names GTest::gtest_main)
  set_target_properties(coarse_sand_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF
                                                     RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  pokeable_precompile_headers(coarse_sand_tests <gtest/gtest.h>)
  gtest_discover_tests(coarse_sand_tests TEST_PREFIX "Coarse." DISCOVERY_MODE PRE_TEST)
endif()

pokeable_add_program(kinetic_sand_hashes SOURCES hashes.cpp LINKS kinetic_sand_scenes)
pokeable_add_parity_test(kinetic_sand_hashes)

# scenes.h and hosted_toy.h, which the benchmarks use too.
add_library(kinetic_sand_scenes INTERFACE)
target_include_directories(kinetic_sand_scenes INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(kinetic_sand_scenes INTERFACE kinetic_sand_play)
