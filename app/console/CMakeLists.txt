noripan_library(app_console SOURCES Console.cpp Console.h LINKS Qt6::Core)
