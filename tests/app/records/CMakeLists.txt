noripan_tests(test_cli_records SUITES RecordCommandsTest RUNS noripan-cli)
