cmake_minimum_required(VERSION 3.25)
project(pokeable LANGUAGES CXX)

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
add_subdirectory(src/hosts)

enable_testing()
add_subdirectory(tests)
add_subdirectory(bench)
