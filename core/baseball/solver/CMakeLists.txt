noripan_library(core_baseball_solver
    SOURCES
        AnswerTable.cpp AnswerTable.h
        Book.cpp Book.h BookData.h BookNode.h
        Coach.cpp Coach.h
        Estimator.cpp Estimator.h
        ExactSearch.cpp ExactSearch.h
        Guesser.cpp Guesser.h
        Prospect.h
        Relabelling.cpp Relabelling.h
    LINKS core_baseball)
