add_subdirectory(engine)
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/kinetic_sand/CMakeLists.txt")
  add_subdirectory(kinetic_sand)
endif()
