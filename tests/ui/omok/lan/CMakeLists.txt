noripan_tests(test_ui_lan GUI
    SUITES LanLobbyTest LanPlayTest
    SOURCES LanApp.h
    LINKS test_app test_loopback ui_omok
)
