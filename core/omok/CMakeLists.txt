noripan_library(core_omok
    SOURCES Board.cpp Forbidden.cpp Game.cpp Notation.cpp QuickFinish.cpp Shapes.cpp
    LINKS core_common)
