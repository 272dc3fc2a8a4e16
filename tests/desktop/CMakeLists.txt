pokeable_add_tests(desktop_tests LINKS desktop_host)
pokeable_translate_shaders(desktop_tests "${CMAKE_CURRENT_SOURCE_DIR}")
pokeable_add_program(desktop_voices SOURCES voices.cpp LINKS desktop_host)
