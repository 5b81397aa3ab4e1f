find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_subdirectory(support)
add_subdirectory(core/common)
add_subdirectory(core/omok)
add_subdirectory(app/omok)
add_subdirectory(core/gostop)
add_subdirectory(app/gostop)
add_subdirectory(resources)
