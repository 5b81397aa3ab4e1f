noripan_tool(bench-baseball SOURCES BaseballBench.cpp LINKS core_baseball_solver)
noripan_tool(bench-puzzle SOURCES PuzzleBench.cpp LINKS core_puzzle_solver)
noripan_tool(bench-review SOURCES ReviewBench.cpp LINKS core_omok_review)
