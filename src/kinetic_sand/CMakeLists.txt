pokeable_add_simulation(kinetic_sand_sim sim LINKS pokeable_engine_core)
pokeable_inline_across(sim/grid/probes.cpp sim/grid/sand_grid.cpp sim/rubble/crumbs.cpp sim/surface/dual_vertex.cpp
                       sim/surface/quad_mesh.cpp sim/surface/grid_surface.cpp sim/surface/pose_field.cpp)
if(NOT POKEABLE_TOYS)
  return()
endif()

pokeable_add_room(kinetic_sand_view view LINKS kinetic_sand_sim engine_studio)
pokeable_add_room(kinetic_sand_play play LINKS kinetic_sand_view engine_toy)

# The same toy on a coarser grid, in the namespace pokeable::coarse_sand. The grid's size is a constant in every
# hot loop, so the sources are compiled again rather than made to read it. The models in view/models/ do not
# depend on the grid, so both copies share them.
pokeable_add_room(coarse_sand_sim sim LINKS engine_core)
file(GLOB view_and_play CONFIGURE_DEPENDS view/*.cpp play/*.cpp)
add_library(coarse_sand STATIC ${view_and_play})
target_link_libraries(coarse_sand PUBLIC coarse_sand_sim kinetic_sand_view engine_toy)
set_target_properties(coarse_sand coarse_sand_sim PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# Link this as well to compile against that copy under the usual names.
add_library(coarse_sand_names INTERFACE)
target_compile_definitions(coarse_sand_names INTERFACE POKEABLE_COARSE_SAND kinetic_sand=coarse_sand)
target_link_libraries(coarse_sand_sim PRIVATE coarse_sand_names)
target_link_libraries(coarse_sand PRIVATE coarse_sand_names)

# Both copies must fit in one page, so code that is not hot is built for size.
target_compile_options(coarse_sand PRIVATE $<$<CONFIG:Release>:-Os>)
target_compile_options(kinetic_sand_play PRIVATE $<$<CONFIG:Release>:-Os>)
set_source_files_properties(
  sim/dinosaur.cpp sim/measures.cpp sim/sand_world.cpp sim/tools/fingers.cpp sim/tools/mold.cpp
  sim/tools/mold_seat.cpp sim/tools/toolbox.cpp sim/tools/grip.cpp sim/tools/casting.cpp sim/tools/block_plan.cpp
  sim/cutting/dicing.cpp sim/cutting/offcuts.cpp view/hand_skeleton.cpp view/prop_poses.cpp view/prop_set.cpp
  view/sand_view.cpp view/models/dinosaur_model.cpp view/models/modelling.cpp view/models/props.cpp
  view/models/tool_models.cpp sim/tools/hand_room.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Oz> SKIP_PRECOMPILE_HEADERS ON)
# These run for every vertex and every crumb.
set_source_files_properties(view/specks.cpp view/free_specks.cpp view/grain_cache.cpp
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_PRECOMPILE_HEADERS ON)
pokeable_precompile_headers(coarse_sand)
