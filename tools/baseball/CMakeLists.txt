noripan_tool(baseball-make-book SOURCES MakeBook.cpp LINKS core_baseball_solver)
