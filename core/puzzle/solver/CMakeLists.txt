noripan_library(core_puzzle_solver
    SOURCES
        BeamSearch.h
        Budget.h
        ConflictGuide.cpp ConflictGuide.h
        Guide.h
        IdaStar.h
        Neighbours.h
        Partition.cpp Partition.h
        PatternGuide.cpp PatternGuide.h
        PatternLibrary.cpp PatternLibrary.h
        PatternSpace.cpp PatternSpace.h
        PatternTable.cpp PatternTable.h
        Review.cpp Review.h
        Route.cpp Route.h
        RowGuide.cpp RowGuide.h
        RowPlacer.cpp RowPlacer.h
        Solver.cpp Solver.h
        Stages.cpp Stages.h
        TableFile.cpp TableFile.h
    LINKS core_puzzle)
