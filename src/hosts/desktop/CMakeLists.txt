find_package(PkgConfig REQUIRED)
pkg_check_modules(desktop_libraries REQUIRED IMPORTED_TARGET sdl2 SDL2_image imgui stb libexif)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# ImGui's back ends come as sources, to be built for the program's kind of GL.
find_path(POKEABLE_IMGUI_BACKENDS imgui_impl_opengl3.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends REQUIRED)
find_path(POKEABLE_IMGUI_BACKEND_HEADERS imgui_impl_opengl3.h
          HINTS ${desktop_libraries_INCLUDE_DIRS} PATH_SUFFIXES backends PATHS "${POKEABLE_IMGUI_BACKENDS}" REQUIRED)
add_library(imgui_backends STATIC "${POKEABLE_IMGUI_BACKENDS}/imgui_impl_opengl3.cpp"
                                  "${POKEABLE_IMGUI_BACKENDS}/imgui_impl_sdl.cpp")
target_compile_definitions(imgui_backends PUBLIC IMGUI_IMPL_OPENGL_ES3)
target_include_directories(imgui_backends SYSTEM PUBLIC "${POKEABLE_IMGUI_BACKEND_HEADERS}")
target_link_libraries(imgui_backends PUBLIC PkgConfig::desktop_libraries "${POKEABLE_GLES}")
set_target_properties(imgui_backends PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

set(icon_file "${PROJECT_SOURCE_DIR}/packaging/pokeable.svg")
file(READ "${icon_file}" icon)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${icon_file}")
file(CONFIGURE OUTPUT "${POKEABLE_GENERATED}/hosts/desktop/program_icon.h"
     CONTENT "#pragma once\ninline constexpr char program_icon[] = R\"svg(@icon@)svg\";\n" @ONLY)

pokeable_add_room(desktop_host . EXCEPT program
                  LINKS kinetic_sand_play jelly_play falling_sand_play engine_gl imgui_backends CLI11::CLI11
                        nlohmann_json::nlohmann_json "${POKEABLE_EGL}")
target_compile_definitions(desktop_host PRIVATE POKEABLE_VERSION="${PROJECT_VERSION}")
# For a quicker build: none of this is hot but the mixer.
target_compile_options(desktop_host PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(pokeable program/main.cpp)
target_link_libraries(pokeable PRIVATE desktop_host)
set_target_properties(pokeable PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
