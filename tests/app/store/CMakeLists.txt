noripan_tests(test_app_store SUITES StoreTest StoreFaultTest SOURCES Samples.h LINKS app_store)
