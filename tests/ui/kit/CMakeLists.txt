noripan_tests(test_ui_kit GUI SUITES JobRunnerTest KitTest SoundTest ThemeTest LINKS ui_kit)
