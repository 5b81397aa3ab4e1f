noripan_program(noripan-cli
    SOURCES
        BaseballCommands.cpp
        BenchCommand.cpp
        Cases.cpp
        Command.cpp Command.h
        Commands.h
        GoStopCommands.cpp
        OmokForbiddenCommand.cpp
        OmokInput.cpp OmokInput.h
        OmokServeCommand.cpp
        HistoryCommand.cpp
        PuzzleCommands.cpp
        main.cpp
    LINKS
        app_store
        core_baseball_solver
        core_common
        core_gostop
        core_omok
        core_puzzle_solver
        core_omok_engine
        network
        Qt6::Concurrent
        Qt6::Core
)
