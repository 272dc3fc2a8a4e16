pokeable_add_tests(library_tests LINKS pokeable::kinetic_sand pokeable::jelly pokeable::falling_sand)

# Here they are linted and kept compiling. consumers.test.ts builds and runs them as other projects would.
add_subdirectory("${PROJECT_SOURCE_DIR}/examples" examples)
add_test(NAME Library.WorksInOtherProjects COMMAND "${POKEABLE_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/consumers.test.ts")
set_tests_properties(Library.WorksInOtherProjects PROPERTIES COST 1000) # So that it starts first.
