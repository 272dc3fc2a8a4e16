# Plain C++, so the native build has it too, for its tests.
add_library(wasm_codec STATIC wasm/value_codec.cpp)
target_link_libraries(wasm_codec PUBLIC engine_toy)

if(POKEABLE_WASM)
  # Objects rather than an archive: nothing in the module refers to the exports.
  add_library(wasm_host OBJECT wasm/exports.cpp wasm/toy_description.cpp wasm/webgpu_device.cpp)
  target_link_libraries(wasm_host PUBLIC wasm_codec engine_gl)
elseif(NOT CMAKE_BUILD_TYPE MATCHES "^(Fuzz|Tsan)$")
  add_subdirectory(desktop)
endif()

pokeable_add_page(kinetic-sand TITLE "Kinetic Sand" ENTRY wasm/pages/kinetic_sand.cpp
                  LINKS kinetic_sand_play coarse_sand)
pokeable_add_page(tearable-jelly TITLE "Tearable Jelly" ENTRY wasm/pages/tearable_jelly.cpp LINKS jelly_play)
pokeable_add_page(falling-sand TITLE "Falling Sand" ENTRY wasm/pages/falling_sand.cpp LINKS falling_sand_play DOCK)
