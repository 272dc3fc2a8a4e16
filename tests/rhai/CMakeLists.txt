pokeable_add_tests(rhai_tests LINKS rhai_outcomes)

pokeable_add_program(rhai_results SOURCES results.cpp LINKS rhai_outcomes)
pokeable_add_parity_test(rhai_results)

# outcome.h
add_library(rhai_outcomes INTERFACE)
target_include_directories(rhai_outcomes INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(rhai_outcomes INTERFACE rhai)
