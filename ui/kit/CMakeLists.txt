noripan_library(ui_kit
    SOURCES
        Accessibility.cpp Accessibility.h
        Badge.cpp Badge.h
        Chart.cpp Chart.h
        Choice.cpp Choice.h
        Format.cpp Format.h
        GameModule.cpp GameModule.h
        GamePage.cpp GamePage.h
        Icons.cpp Icons.h
        ItemCanvas.cpp ItemCanvas.h
        JobRunner.cpp JobRunner.h
        Keys.cpp Keys.h
        Language.cpp Language.h
        Motion.cpp Motion.h
        Notice.cpp Notice.h
        Preferences.cpp Preferences.h
        ReplayView.h
        Segmented.cpp Segmented.h
        Services.h
        Sounds.cpp Sounds.h
        StatisticsView.cpp StatisticsView.h
        StyleSheet.cpp StyleSheet.h
        Theme.cpp Theme.h
        Widgets.cpp Widgets.h
    LINKS core_common Qt6::Widgets Qt6::Svg)
target_link_libraries(ui_kit
    PRIVATE resources_icons resources_sounds translations Qt6::Multimedia)
