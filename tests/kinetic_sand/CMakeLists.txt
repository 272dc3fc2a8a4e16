pokeable_add_tests(kinetic_sand_tests LINKS kinetic_sand_scenes)

pokeable_add_program(kinetic_sand_hashes SOURCES hashes.cpp LINKS kinetic_sand_scenes)
pokeable_add_parity_test(kinetic_sand_hashes)

# scenes.h and hosted_toy.h, which the benchmarks use too.
add_library(kinetic_sand_scenes INTERFACE)
target_include_directories(kinetic_sand_scenes INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(kinetic_sand_scenes INTERFACE kinetic_sand_play)
