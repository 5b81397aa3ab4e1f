noripan_tests(test_engine_programs SUITES BrainTest OmokSolveTest RUNS noripan-cli pbrain-noripan)
