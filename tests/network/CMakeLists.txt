noripan_library(test_loopback SOURCES Loopback.cpp Loopback.h LINKS network)

noripan_tests(test_network
    SUITES AddressTest GuestTest HostTest MessageTest SimulationTest
    SOURCES Simulation.cpp Simulation.h
    LINKS network test_loopback
)
