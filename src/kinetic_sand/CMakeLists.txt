pokeable_add_room(kinetic_sand_sim sim LINKS engine_core)
pokeable_add_room(kinetic_sand_view view LINKS kinetic_sand_sim engine_studio)
pokeable_add_room(kinetic_sand_play play LINKS kinetic_sand_view engine_toy)

# The same toy on a coarser grid, in the namespace pokeable::coarse_sand. The grid's size is a constant in every
# hot loop, so the sources are compiled again rather than made to read it.
file(GLOB_RECURSE sand_sources CONFIGURE_DEPENDS *.cpp)
add_library(coarse_sand STATIC ${sand_sources})
target_link_libraries(coarse_sand PUBLIC engine_studio engine_toy)
add_dependencies(coarse_sand kinetic_sand_view) # For its shaders.

# Link this as well to compile against that copy under the usual names.
add_library(coarse_sand_names INTERFACE)
target_compile_definitions(coarse_sand_names INTERFACE POKEABLE_COARSE_SAND kinetic_sand=coarse_sand)
target_link_libraries(coarse_sand PRIVATE coarse_sand_names)
set_target_properties(coarse_sand PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
