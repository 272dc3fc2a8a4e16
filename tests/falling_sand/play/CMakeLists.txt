pokeable_add_tests(falling_sand_play_tests LINKS hosted_world)

# hosted_world.h
add_library(hosted_world INTERFACE)
target_include_directories(hosted_world INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(hosted_world INTERFACE falling_sand_play)
