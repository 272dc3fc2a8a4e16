# The gallery, what `cmake --install` adds to the library, and the packages.

set(dist "${PROJECT_SOURCE_DIR}/dist")

if(POKEABLE_WASM)
  file(GLOB gallery_parts CONFIGURE_DEPENDS gallery/*)
  add_custom_command(
    OUTPUT "${dist}/index.html"
    COMMAND "${POKEABLE_NODE}" "${PROJECT_SOURCE_DIR}/tools/build-gallery.ts" "${dist}/index.html"
    DEPENDS ${gallery_parts} pokeable.svg "${PROJECT_SOURCE_DIR}/tools/build-gallery.ts"
    COMMENT "Inlining index.html"
    VERBATIM)
  add_custom_target(gallery ALL DEPENDS "${dist}/index.html")
  add_dependencies(pages gallery)
endif()
if(NOT TARGET pokeable)
  return()
endif()

# The pages come from the wasm build.
set(pages index.html kinetic-sand.html tearable-jelly.html falling-sand.html)
list(TRANSFORM pages PREPEND "${dist}/" OUTPUT_VARIABLE page_files)
set(data "${CMAKE_INSTALL_DATADIR}")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS pokeable)
install(FILES ${page_files} DESTINATION "${data}/pokeable/pages" OPTIONAL)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/plugins" DESTINATION "${data}/pokeable")
install(FILES pokeable.desktop DESTINATION "${data}/applications")
install(FILES pokeable.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES pokeable.xml DESTINATION "${data}/mime/packages")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC RENAME copyright)
# These are built into the program, so their licences go with it.
foreach(library IN ITEMS libimgui-dev libcli11-dev libglm-dev nlohmann-json3-dev)
  install(FILES "/usr/share/doc/${library}/copyright" TYPE DOC RENAME "copyright.${library}" OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};pokeable;program;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Pokeable project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "three material toys: kinetic sand, jelly and falling sand")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Slice a loaf of kinetic sand, tear a cube of jelly, or grow and burn a 2D world.
Each toy runs in a window, and comes as one self-contained web page too.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded only once the program runs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, fonts-liberation | fonts-liberation2")
include(CPack)

add_custom_target(
  packages
  COMMAND "${CMAKE_CPACK_COMMAND}" --config "${PROJECT_BINARY_DIR}/CPackConfig.cmake"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${CPACK_PACKAGE_DIRECTORY}/_CPack_Packages"
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${CPACK_PACKAGE_DIRECTORY}/pokeable-pages-${PROJECT_VERSION}.zip"
          --format=zip ${pages}
  WORKING_DIRECTORY "${dist}"
  DEPENDS pokeable ${page_files}
  VERBATIM)
