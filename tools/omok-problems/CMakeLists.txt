noripan_tool(omok-problems SOURCES main.cpp LINKS core_omok_practice)
