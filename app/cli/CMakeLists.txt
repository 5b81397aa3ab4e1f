noripan_program(noripan-cli
    SOURCES
        BenchCommand.cpp
        Cases.cpp
        Command.cpp Command.h
        Commands.h
        OmokForbiddenCommand.cpp
        OmokInput.cpp OmokInput.h
        main.cpp
    LINKS
        core_common
        core_omok
        Qt6::Core
)
