noripan_tests(test_app_puzzle SUITES PuzzleSolveTest LINKS core_puzzle RUNS noripan-cli)
