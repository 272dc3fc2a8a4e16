# Plain clang for wasm32-wasi with 128-bit SIMD: Debian's packages, or the SDK at WASI_SDK_PATH.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(POKEABLE_WASM ON)
set(POKEABLE_TOYS ON)

if(DEFINED ENV{WASI_SDK_PATH})
  set(CMAKE_CXX_COMPILER "$ENV{WASI_SDK_PATH}/bin/clang++")
  set(CMAKE_SYSROOT "$ENV{WASI_SDK_PATH}/share/wasi-sysroot")
else()
  find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ REQUIRED)
endif()

set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_FLAGS_INIT
    "-msimd128 -mbulk-memory -mnontrapping-fptoint -fno-exceptions -ffunction-sections -fdata-sections")
# The default 64 KB stack overflows silently into the globals. Placed first, it traps instead.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=1048576 -Wl,--stack-first")
# The linker needs no index of a library, and the system's archiver may be too old to make one of bitcode.
set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcS <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
