foreach(program kinetic_sand_frames kinetic_sand_memory)
  pokeable_add_program(${program} SOURCES ${program}.cpp LINKS kinetic_sand_play)
  target_include_directories(${program} PRIVATE "${PROJECT_SOURCE_DIR}")
endforeach()
