# What every target shares (`pokeable_settings`), and where the build finds its tools and headers.

include(GNUInstallDirs)

# Links one folder of the host's headers into the build tree. The wasm build must not see the rest of the
# host's include directory, whose C library is not its own.
set(POKEABLE_BORROWED_HEADERS "${PROJECT_BINARY_DIR}/borrowed")
file(MAKE_DIRECTORY "${POKEABLE_BORROWED_HEADERS}")
function(pokeable_borrow_headers folder header)
  find_path(POKEABLE_${folder}_PARENT "${folder}/${header}"
            PATHS /usr/include /usr/local/include /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${POKEABLE_${folder}_PARENT}/${folder}" "${POKEABLE_BORROWED_HEADERS}/${folder}" SYMBOLIC)
endfunction()
pokeable_borrow_headers(glm glm.hpp)

set(POKEABLE_GENERATED "${PROJECT_BINARY_DIR}/generated")

add_library(pokeable_settings INTERFACE)
target_include_directories(pokeable_settings INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
target_include_directories(pokeable_settings SYSTEM INTERFACE "$<BUILD_INTERFACE:${POKEABLE_BORROWED_HEADERS}>"
                                                              "$<BUILD_INTERFACE:${POKEABLE_GENERATED}>")
target_compile_definitions(pokeable_settings INTERFACE GLM_FORCE_DEPTH_ZERO_TO_ONE)
target_compile_options(
  pokeable_settings
  INTERFACE -ffp-contract=off # A fused multiply-add would make native and wasm states differ.
            -fno-math-errno
            $<$<CONFIG:>:-O2>) # With no build type, the simulations would be far too slow to use.

if(NOT POKEABLE_TOYS)
  return()
endif()

find_program(POKEABLE_NODE node HINTS "${PROJECT_SOURCE_DIR}/node_modules/.bin" REQUIRED)
pokeable_borrow_headers(GLES3 gl3.h)
pokeable_borrow_headers(KHR khrplatform.h)
add_custom_target(pages)
if(POKEABLE_WASM)
  # At any other level, clang runs Binaryen if it is on the PATH. With --no-wasm-opt, clang 19 skips the link itself.
  add_link_options(-O0)
endif()

# A page is much smaller than with -O3, and no slower.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# For the programs in tests/fuzz/ and tests/sanitized/, and what they link.
set(CMAKE_CXX_FLAGS_FUZZ
    "-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS")
set(CMAKE_CXX_FLAGS_TSAN "-O1 -gline-tables-only -fsanitize=thread")
target_compile_options(
  pokeable_settings
  INTERFACE "$<BUILD_INTERFACE:-Wall;-Wextra;-Wshadow;-Werror>"
            -Wno-missing-field-initializers) # Descriptors name only the fields that differ from the default.

if(NOT POKEABLE_WASM)
  find_package(GTest REQUIRED)
  include(GoogleTest)
  find_library(POKEABLE_EGL EGL REQUIRED)
endif()
