noripan_library(core_gostop_player
    SOURCES
        EasyPlayer.cpp EasyPlayer.h
        Player.cpp Player.h
    LINKS core_gostop
)
