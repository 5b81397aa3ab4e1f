noripan_tests(test_ui_kit GUI
    SUITES JobRunnerTest KitTest ScreenReaderTest SoundTest ThemeTest
    LINKS ui_kit)
target_include_directories(test_ui_kit SYSTEM PRIVATE
    ${Qt6Core_PRIVATE_INCLUDE_DIRS} ${Qt6Gui_PRIVATE_INCLUDE_DIRS})
