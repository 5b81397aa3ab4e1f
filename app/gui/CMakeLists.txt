# The window with its store, for whichever games it is given.
noripan_library(app_session
    SOURCES
        Options.cpp Options.h
        Session.cpp Session.h
    LINKS app_store ui_shell Qt6::Network)

noripan_library(app_games
    SOURCES GameList.cpp GameList.h
    LINKS
        ui_gostop
        ui_omok
        ui_baseball
        ui_puzzle
        ui_shell
)

noripan_program(noripan SOURCES main.cpp LINKS app_games app_session)
