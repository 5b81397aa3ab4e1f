noripan_program(pbrain-noripan SOURCES Brain.cpp Brain.h main.cpp LINKS core_omok_engine)
