# The kinds of target in this project: rooms, pages, portable programs and test suites.

# Translates FOLDER/shaders/*.wgsl into the header "<FOLDER>/shaders.h", relative to src/ or the project root.
function(pokeable_translate_shaders target folder)
  file(GLOB shaders CONFIGURE_DEPENDS "${folder}/shaders/*.wgsl")
  if(NOT shaders)
    return()
  endif()
  file(RELATIVE_PATH room "${PROJECT_SOURCE_DIR}" "${folder}")
  string(REGEX REPLACE "^src/" "" room "${room}")
  set(header "${POKEABLE_GENERATED}/${room}/shaders.h")
  file(GLOB translator "${PROJECT_SOURCE_DIR}/tools/shaders/*.ts")
  add_custom_command(
    OUTPUT "${header}"
    COMMAND "${POKEABLE_NODE}" "${PROJECT_SOURCE_DIR}/tools/translate-shaders.ts" "${header}" ${shaders}
    DEPENDS ${shaders} ${translator} "${PROJECT_SOURCE_DIR}/tools/translate-shaders.ts"
    DEPFILE "${header}.d"
    COMMENT "Translating the shaders of ${room}"
    VERBATIM)
  target_sources(${target} PRIVATE "${header}")
endfunction()

function(pokeable_precompile_headers target)
  target_precompile_headers(${target} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/common_headers.h" ${ARGN})
endfunction()

# pokeable_add_room(<target> <folder> [EXCEPT <subfolder>] [LINKS <target>...])
# A library of every .cpp in or below the folder, with the shaders in its shaders/ folder.
function(pokeable_add_room target folder)
  cmake_parse_arguments(PARSE_ARGV 2 room "" EXCEPT LINKS)
  get_filename_component(folder "${folder}" ABSOLUTE)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(room_EXCEPT)
    file(GLOB_RECURSE excepted "${folder}/${room_EXCEPT}/*.cpp")
    list(REMOVE_ITEM sources ${excepted})
  endif()
  if(NOT sources)
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE pokeable_settings ${room_LINKS})
    return()
  endif()
  add_library(${target} STATIC ${sources})
  target_link_libraries(${target} PUBLIC pokeable_settings ${room_LINKS})
  pokeable_precompile_headers(${target})
  pokeable_translate_shaders(${target} "${folder}")
endfunction()

# pokeable_add_simulation(<name> <folder> [LINKS <target>...])
# A room that the library is made of, and so the only kind that another project builds. There, the target
# pokeable_<name> must not clash with that project's own. Here it is also called <name>.
function(pokeable_add_simulation name)
  pokeable_add_room(pokeable_${name} ${ARGN})
  if(POKEABLE_TOYS)
    add_library(${name} ALIAS pokeable_${name})
  endif()
endfunction()

# pokeable_add_page(<name> TITLE <text> ENTRY <file.cpp> LINKS <target>... [FOLDER <folder>] [DOCK])
# In the wasm build, the target <name>-page writes <folder>/<name>.html, by default into dist/,
# and the target `pages` writes all of dist/.
# ENTRY defines pokeable::make_page_toy. DOCK gives the page the docked card.
function(pokeable_add_page name)
  if(NOT POKEABLE_WASM)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 page DOCK "TITLE;ENTRY;FOLDER" LINKS)
  if(NOT page_FOLDER)
    set(page_FOLDER "${PROJECT_SOURCE_DIR}/dist")
    add_dependencies(pages ${name}-page)
  endif()
  add_executable(${name} ${page_ENTRY})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_link_libraries(${name} PRIVATE wasm_host ${page_LINKS})
  target_link_options(${name} PRIVATE -mexec-model=reactor
                      "$<$<CONFIG:Release>:LINKER:--strip-all,--compress-relocations>"
                      "-Wl,--allow-undefined-file=${PROJECT_SOURCE_DIR}/src/hosts/wasm/gl_imports.txt")
  set_property(TARGET ${name} PROPERTY LINK_DEPENDS "${PROJECT_SOURCE_DIR}/src/hosts/wasm/gl_imports.txt")

  if(page_DOCK)
    set(interface --dock)
  endif()
  set(html "${page_FOLDER}/${name}.html")
  file(GLOB_RECURSE web_host CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/hosts/web/*")
  add_custom_command(
    OUTPUT "${html}"
    COMMAND "${POKEABLE_NODE}" "${PROJECT_SOURCE_DIR}/tools/build-page.ts" "$<TARGET_FILE:${name}>"
            "${page_TITLE}" "${html}" ${interface}
    DEPENDS ${name} ${web_host} "${PROJECT_SOURCE_DIR}/tools/build-page.ts"
    COMMENT "Inlining ${name}.html"
    VERBATIM)
  add_custom_target(${name}-page ALL DEPENDS "${html}")
endfunction()

# pokeable_add_program(<name> SOURCES <file>... LINKS <target>...)
# A program with a main(), in both builds: build/native/bin/<name> and build/wasm/bin/<name>.wasm.
# tools/run-wasm.ts runs the second.
function(pokeable_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 program "" "" "SOURCES;LINKS")
  add_executable(${name} ${program_SOURCES})
  target_link_libraries(${name} PRIVATE pokeable_settings ${program_LINKS})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  if(POKEABLE_WASM)
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  endif()
endfunction()

# pokeable_add_parity_test(<program> [<argument>...])
# A test that the native and wasm builds of a program print the same text.
function(pokeable_add_parity_test program)
  if(NOT POKEABLE_WASM)
    add_test(NAME ${program}.PrintsTheSameNativelyAndInWasm
             COMMAND "${POKEABLE_NODE}" "${PROJECT_SOURCE_DIR}/tools/check-parity.ts"
                     "$<TARGET_FILE:${program}>" "${PROJECT_BINARY_DIR}/../wasm/bin/${program}.wasm" ${ARGN})
  endif()
endfunction()

# pokeable_add_tests(<target> LINKS <target>...)
# In the native build, a GoogleTest suite of every *_test.cpp in the current folder.
function(pokeable_add_tests target)
  if(POKEABLE_WASM)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 suite "" "" LINKS)
  file(GLOB sources CONFIGURE_DEPENDS "*_test.cpp")
  add_executable(${target} ${sources})
  target_link_libraries(${target} PRIVATE pokeable_settings GTest::gtest_main ${suite_LINKS})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  pokeable_precompile_headers(${target} <gtest/gtest.h>)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST)
endfunction()

# pokeable_inline_across(<file>...)
# In the wasm build, lets these sources inline each other when they are linked. A call there passes every
# struct through memory, which is slow for small functions that run for each cell.
function(pokeable_inline_across)
  if(POKEABLE_WASM)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -flto)
  endif()
endfunction()
