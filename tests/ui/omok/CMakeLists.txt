noripan_tests(test_ui_omok GUI
    SUITES ComputerGameTest OmokHistoryTest PracticePageTest TwoPlayerGameTest
    SOURCES OmokApp.h
    LINKS test_app ui_omok
)
