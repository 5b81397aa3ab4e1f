noripan_tests(test_ui_gostop GUI
    SUITES CardArtTest PlayTest TableTest
    SOURCES Sitting.cpp Sitting.h
    LINKS test_app test_gostop_scenario ui_gostop
)
