set(POKEABLE_TOYS ON)

# Prefers the compiler that also builds the pages, so both builds give the same warnings. CXX overrides it.
if(NOT DEFINED ENV{CXX})
  find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ REQUIRED)
endif()
