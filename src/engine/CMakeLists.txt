pokeable_add_simulation(engine_core core)
if(NOT POKEABLE_TOYS)
  return()
endif()

pokeable_add_room(engine_gpu gpu EXCEPT gl LINKS engine_core)
pokeable_add_room(engine_toy toy LINKS engine_gpu)
pokeable_add_room(engine_studio studio LINKS engine_toy)

# A room of its own, so that only programs that draw need the system's library. A page imports the same calls.
pokeable_add_room(engine_gl gpu/gl LINKS engine_gpu)
if(NOT POKEABLE_WASM)
  find_library(POKEABLE_GLES GLESv2 REQUIRED)
  target_link_libraries(engine_gl PUBLIC "${POKEABLE_GLES}")
endif()
