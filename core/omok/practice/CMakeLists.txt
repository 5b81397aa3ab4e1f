noripan_library(core_omok_practice
    SOURCES
        Judge.cpp Judge.h
        MissedWins.cpp MissedWins.h
        Problem.cpp Problem.h Problems.inc
        Rating.cpp Rating.h
    LINKS
        core_omok_engine
)
