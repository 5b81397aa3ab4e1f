noripan_tests(test_core_puzzle
    SUITES PuzzleRulesTest PuzzleNotationTest PuzzleSolverTest PuzzleTablesTest PuzzleCoachTest
    SOURCES Boards.h
    LINKS core_puzzle_solver)
