noripan_tests(test_cli SUITES CommandLineTest LINKS app_store RUNS noripan noripan-cli pbrain-noripan)
