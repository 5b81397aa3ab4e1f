noripan_tests(test_core_omok_record
    SUITES RecordReaderTest RecordWriterTest
    LINKS core_omok_record
)
