noripan_tool(omok-tuner
    SOURCES
        Backpropagation.cpp Backpropagation.h
        Files.cpp Files.h
        Knobs.cpp Knobs.h
        Samples.cpp Samples.h
        SelfPlay.cpp SelfPlay.h
        Training.cpp Training.h
        main.cpp
    LINKS core_omok_engine)
