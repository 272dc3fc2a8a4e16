pokeable_add_room(test_card test_card LINKS engine_toy)
target_include_directories(test_card PUBLIC "${PROJECT_SOURCE_DIR}")
pokeable_add_page(test-card TITLE "Test Card" ENTRY test_card_page.cpp LINKS test_card
                  FOLDER "${PROJECT_SOURCE_DIR}/build/test-pages")
pokeable_add_page(test-dock TITLE "Test Card" ENTRY test_card_page.cpp LINKS test_card
                  FOLDER "${PROJECT_SOURCE_DIR}/build/test-pages" DOCK)

pokeable_add_tests(engine_tests LINKS test_card engine_studio engine_gl wasm_codec "${POKEABLE_EGL}")

pokeable_add_program(arithmetic_probe SOURCES arithmetic_probe.cpp LINKS engine_core)
pokeable_add_parity_test(arithmetic_probe)
