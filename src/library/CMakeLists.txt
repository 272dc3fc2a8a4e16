# The three simulations behind the headers in include/, for other projects. docs/library.md describes them.

foreach(name IN ITEMS kinetic_sand jelly falling_sand)
  add_library(pokeable_${name} STATIC ${name}.cpp)
  add_library(pokeable::${name} ALIAS pokeable_${name})
  set_target_properties(pokeable_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(pokeable_${name} PUBLIC cxx_std_20)
  target_include_directories(pokeable_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                                     "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  target_link_libraries(pokeable_${name} PRIVATE pokeable_${name}_sim)
  list(APPEND exported pokeable_${name} pokeable_${name}_sim)
endforeach()

# The hooks' own gestures, which need nothing but the simulation.
set(play "${PROJECT_SOURCE_DIR}/src/kinetic_sand/play")
target_sources(pokeable_kinetic_sand PRIVATE "${play}/path_walker.cpp" "${play}/scripted_gestures.cpp"
                                             "${play}/tool_hand.cpp")

# Within another project, its own `cmake --install` is left alone.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/pokeable")
write_basic_package_version_file(pokeable-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS ${exported} pokeable_engine_core pokeable_rhai pokeable_settings EXPORT pokeable-targets
        COMPONENT library)
install(EXPORT pokeable-targets NAMESPACE pokeable:: DESTINATION "${package_folder}" COMPONENT library)
install(FILES "${PROJECT_SOURCE_DIR}/cmake/pokeable-config.cmake"
              "${CMAKE_CURRENT_BINARY_DIR}/pokeable-config-version.cmake"
        DESTINATION "${package_folder}" COMPONENT library)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/pokeable" TYPE INCLUDE COMPONENT library)
