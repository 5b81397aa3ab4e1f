noripan_tests(test_translations SUITES TranslationTest LINKS ui_kit)
target_compile_definitions(test_translations PRIVATE NORIPAN_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
if(CMAKE_CROSSCOMPILING)
    # It runs lupdate, which a cross build has only for the building system.
    set_tests_properties(test_translations.TranslationTest PROPERTIES DISABLED TRUE)
endif()
