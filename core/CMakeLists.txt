add_subdirectory(common)
add_subdirectory(omok)
add_subdirectory(gostop)
add_subdirectory(baseball)
