cmake_minimum_required(VERSION 3.25)
project(pokeable VERSION 1.0.0 LANGUAGES CXX)

# The presets' toolchains turn this on.
option(POKEABLE_TOYS "Build the pages, the program and the tests, and not only the library" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(cmake/settings.cmake)
include(cmake/targets.cmake)

add_subdirectory(src/engine)
add_subdirectory(src/kinetic_sand)
add_subdirectory(src/jelly)
add_subdirectory(src/rhai)
add_subdirectory(src/falling_sand)
if(NOT POKEABLE_WASM)
  add_subdirectory(src/library)
endif()

if(POKEABLE_TOYS)
  add_subdirectory(src/hosts)
  add_subdirectory(packaging)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
