noripan_tests(test_core_omok
    SUITES ForbiddenTest GameTest NotationTest QuickFinishTest StoredGameTest
    SOURCES Positions.h
    LINKS core_omok
)
