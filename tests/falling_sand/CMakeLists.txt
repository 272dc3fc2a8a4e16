pokeable_add_tests(falling_sand_tests LINKS falling_sand_scenes)

pokeable_add_program(falling_sand_hashes SOURCES hashes.cpp LINKS falling_sand_scenes)
pokeable_add_parity_test(falling_sand_hashes)

# scenes.h, which the benchmarks use too.
add_library(falling_sand_scenes INTERFACE)
target_include_directories(falling_sand_scenes INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(falling_sand_scenes INTERFACE falling_sand_sim)

add_subdirectory(play)
