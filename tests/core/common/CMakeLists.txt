noripan_tests(test_core_common SUITES RandomTest TextTest LINKS core_common)
