# In the `fuzz` preset, each .cpp here is a libFuzzer program. tools/fuzz.sh runs them.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Fuzz")
  return()
endif()

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
foreach(source IN LISTS sources)
  get_filename_component(name "${source}" NAME_WE)
  pokeable_add_program(${name} SOURCES "${source}" LINKS falling_sand_scenes rhai)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
