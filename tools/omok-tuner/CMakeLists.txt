noripan_library(omok_tuner
    SOURCES
        Backpropagation.cpp Backpropagation.h
        Files.cpp Files.h
        Knobs.cpp Knobs.h
        MatchScore.cpp MatchScore.h
        Optimiser.cpp Optimiser.h
        Orthogonalise.cpp Orthogonalise.h
        Reports.cpp Reports.h
        Samples.cpp Samples.h
        SelfPlay.cpp SelfPlay.h
        Training.cpp Training.h
    LINKS core_omok_engine)
noripan_tool(omok-tuner SOURCES main.cpp LINKS omok_tuner)

# Training is several times faster so, and runs only where it was built.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native NORIPAN_HAS_NATIVE_ARCH)
if(NORIPAN_HAS_NATIVE_ARCH AND NOT WIN32)
    target_compile_options(omok_tuner PRIVATE -march=native -ffast-math -ffp-contract=fast
        $<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>)
endif()
