noripan_library(ui_baseball
    SOURCES
        BaseballModule.cpp BaseballModule.h
        Controller.cpp Controller.h
        Core.h
        Entry.cpp Entry.h
        Field.cpp Field.h
        Input.cpp Input.h
        Keypad.cpp Keypad.h
        MemoPad.cpp MemoPad.h
        Messages.cpp Messages.h
        OptionsPanel.cpp OptionsPanel.h
        Page.cpp Page.h
        Pictures.cpp Pictures.h
        Pieces.cpp Pieces.h
        Replay.cpp Replay.h
        Review.cpp Review.h
        ReviewPanel.cpp ReviewPanel.h
        Scoreboard.cpp Scoreboard.h
        SheetScene.cpp SheetScene.h
        SheetView.cpp SheetView.h
        Statistics.cpp Statistics.h
        Words.cpp Words.h
    LINKS core_baseball_solver ui_kit)
