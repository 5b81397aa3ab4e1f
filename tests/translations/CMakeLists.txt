noripan_tests(test_translations SUITES TranslationTest LINKS ui_kit)
target_compile_definitions(test_translations PRIVATE NORIPAN_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
