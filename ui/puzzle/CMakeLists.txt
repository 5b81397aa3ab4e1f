noripan_library(ui_puzzle
    SOURCES
        BoardView.cpp BoardView.h
        ClockPanel.cpp ClockPanel.h
        Coach.cpp Coach.h
        Controller.cpp Controller.h
        Guide.cpp Guide.h
        Messages.cpp Messages.h
        Picture.cpp Picture.h
        PicturePanel.cpp PicturePanel.h
        Playback.cpp Playback.h
        PlaybackPanel.cpp PlaybackPanel.h
        ProgressPanel.cpp ProgressPanel.h
        PuzzleModule.cpp PuzzleModule.h
        PuzzlePage.cpp PuzzlePage.h
        PuzzleReplay.cpp PuzzleReplay.h
        Records.cpp Records.h
        RecordsPanel.cpp RecordsPanel.h
        ReviewPanel.cpp ReviewPanel.h
        Settings.cpp Settings.h
        SizeChooser.cpp SizeChooser.h
        TilePainter.cpp TilePainter.h
        Types.h
        Words.cpp Words.h
    LINKS core_puzzle_solver ui_kit)
