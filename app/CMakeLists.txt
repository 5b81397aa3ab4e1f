# Programs that need no Qt.

if(NORIPAN_APP)
    add_subdirectory(cli)
endif()
