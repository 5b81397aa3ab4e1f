noripan_library(ui_gostop_coach
    SOURCES AdviceText.cpp AdviceText.h
    LINKS core_gostop_player ui_gostop_table
)
