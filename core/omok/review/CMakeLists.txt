noripan_library(core_omok_review
    SOURCES Grade.cpp Grade.h Review.cpp Review.h
    LINKS core_omok_engine core_omok_record
)
