# Generators, tuners and benchmarks. Those that use Qt go inside if(NORIPAN_APP).
add_subdirectory(baseball)
add_subdirectory(bench)
add_subdirectory(omok-problems)
add_subdirectory(gostop)
add_subdirectory(omok-tuner)
if(NORIPAN_APP)
    add_subdirectory(screenshots)
endif()
