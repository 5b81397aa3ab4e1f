noripan_tests(test_app_gostop SUITES ScoreCommandsTest RUNS noripan-cli)
