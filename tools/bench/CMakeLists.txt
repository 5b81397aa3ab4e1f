noripan_tool(bench-baseball SOURCES BaseballBench.cpp LINKS core_baseball_solver)
