noripan_tests(test_app_baseball SUITES BaseballSolveTest LINKS core_baseball RUNS noripan-cli)
