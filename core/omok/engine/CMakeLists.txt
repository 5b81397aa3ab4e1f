noripan_library(core_omok_engine
    SOURCES
        Analysis.h Budget.h Cell.h Score.h Strategy.h
        Benchmark.cpp Benchmark.h
        Engine.cpp Engine.h
        Evaluator.cpp Evaluator.h
        Hint.cpp Hint.h
        Kernels.cpp Kernels.h KernelsAvx2.cpp
        Levels.cpp Levels.h
        MovePicker.cpp MovePicker.h
        Network.cpp Network.h
        PatternScorer.cpp PatternScorer.h
        Patterns.cpp Patterns.h
        Position.cpp Position.h
        ProofSearch.cpp ProofSearch.h
        RootSearch.cpp RootSearch.h
        Solver.cpp Solver.h
        Tactics.cpp Tactics.h
        TranspositionTable.cpp TranspositionTable.h
        TreeSearch.cpp TreeSearch.h
    LINKS core_omok Threads::Threads)
