add_subdirectory(engine)
add_subdirectory(kinetic_sand)
add_subdirectory(jelly)
add_subdirectory(falling_sand)
