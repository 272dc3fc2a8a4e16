pokeable_add_tests(jelly_tests LINKS jelly_scenes)

pokeable_add_program(jelly_hashes SOURCES hashes.cpp LINKS jelly_scenes)
pokeable_add_parity_test(jelly_hashes)

# scenes.h and hosted_jelly.h, which the benchmarks use too.
add_library(jelly_scenes INTERFACE)
target_include_directories(jelly_scenes INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(jelly_scenes INTERFACE jelly_play)
