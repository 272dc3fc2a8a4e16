# A project of its own. It uses an installed Pokeable, or with -DPOKEABLE_GIT=URL, fetches and builds one.
cmake_minimum_required(VERSION 3.25)
project(pokeable_examples LANGUAGES CXX)

if(POKEABLE_GIT)
  include(FetchContent)
  FetchContent_Declare(pokeable GIT_REPOSITORY "${POKEABLE_GIT}" GIT_TAG main)
  FetchContent_MakeAvailable(pokeable)
elseif(NOT TARGET pokeable::jelly)
  find_package(pokeable 1.0 REQUIRED)
endif()

add_executable(slice_loaf slice_loaf.cpp)
target_link_libraries(slice_loaf PRIVATE pokeable::kinetic_sand)

add_executable(tear_jelly tear_jelly.cpp)
target_link_libraries(tear_jelly PRIVATE pokeable::jelly)

add_executable(boil_lake boil_lake.cpp)
target_link_libraries(boil_lake PRIVATE pokeable::falling_sand)
