noripan_program(noripan-cli
    SOURCES
        BaseballCommands.cpp
        BenchCommand.cpp
        Cases.cpp
        Command.cpp Command.h
        Commands.h
        Console.cpp Console.h
        GoStopCommands.cpp
        GoStopMatchCommand.cpp
        OmokEngineCommands.cpp
        OmokForbiddenCommand.cpp
        OmokInput.cpp OmokInput.h
        OmokServeCommand.cpp
        OmokRecordCommands.cpp
        HistoryCommand.cpp
        PuzzleCommands.cpp
        main.cpp
    LINKS
        app_store
        core_baseball_solver
        core_common
        core_gostop_player
        core_omok
        core_puzzle_solver
        core_omok_engine
        network
        Qt6::Concurrent
        core_omok_review
        ui_omok_files
        Qt6::Core
)
