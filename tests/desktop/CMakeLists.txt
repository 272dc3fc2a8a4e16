pokeable_add_tests(desktop_tests LINKS desktop_host)
pokeable_add_program(desktop_voices SOURCES voices.cpp LINKS desktop_host)
