noripan_program(noripan-cli
    SOURCES
        BenchCommand.cpp
        Cases.cpp
        Command.cpp Command.h
        Commands.h
        main.cpp
    LINKS
        core_common
        Qt6::Core
)
