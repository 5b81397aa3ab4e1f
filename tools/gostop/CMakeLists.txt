noripan_tool(gostop-tune SOURCES Tune.cpp LINKS core_gostop_player)
