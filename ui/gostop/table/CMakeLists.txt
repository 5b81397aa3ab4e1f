noripan_library(ui_gostop_table
    SOURCES
        Arrangement.cpp Arrangement.h
        Beat.cpp Beat.h
        CallOutArt.cpp CallOutArt.h
        CardArt.cpp CardArt.h
        Ink.cpp Ink.h
        LargePrint.cpp LargePrint.h
        SeatPainter.cpp SeatPainter.h
        TableAnimator.cpp TableAnimator.h
        TableLayout.cpp TableLayout.h
        TablePainter.cpp TablePainter.h
        TableScene.h
        TableView.cpp TableView.h
        Words.cpp Words.h
    LINKS core_gostop resources_cards ui_kit Qt6::Svg
)
