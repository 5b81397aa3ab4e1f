noripan_library(app_store
    SOURCES
        Database.cpp Database.h
        Folders.cpp Folders.h
        GameRows.cpp GameRows.h
        SqliteStore.cpp SqliteStore.h
    LINKS core_common Qt6::Sql)
