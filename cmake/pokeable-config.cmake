# Installed for find_package(pokeable).
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/pokeable-targets.cmake")
