noripan_tests(test_core_omok_engine
    SUITES EngineHintTest EngineLevelsTest EngineRulesTest EngineSearchTest EngineSolverTest
        EngineThreadsTest
    SOURCES RandomGames.h
    LINKS core_omok_engine
)
