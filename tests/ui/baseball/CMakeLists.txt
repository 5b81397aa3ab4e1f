noripan_tests(test_ui_baseball GUI
    SUITES BaseballHistoryTest GuessingTest OpponentTest
    SOURCES Ballpark.cpp Ballpark.h
    LINKS test_app ui_baseball)
