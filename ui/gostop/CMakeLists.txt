add_subdirectory(coach)
add_subdirectory(table)

noripan_library(ui_gostop
    SOURCES
        Controller.cpp Controller.h
        Dock.cpp Dock.h
        GoStopModule.cpp GoStopModule.h
        GoStopPage.cpp GoStopPage.h
        Guide.cpp Guide.h
        Lesson.cpp Lesson.h
        LineTable.cpp LineTable.h
        OptionsSheet.cpp OptionsSheet.h
        PlayOptions.cpp PlayOptions.h
        Prompt.cpp Prompt.h
        Receipt.cpp Receipt.h
    LINKS
        core_gostop_player
        ui_gostop_coach
        ui_gostop_table
)
