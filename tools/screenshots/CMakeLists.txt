noripan_tool(make-screenshots SOURCES MakeScreenshots.cpp LINKS app_games app_session)
add_custom_target(screenshots
    COMMAND make-screenshots ${PROJECT_SOURCE_DIR}/tests/fixtures/format-1.sqlite
        ${PROJECT_SOURCE_DIR}/docs/images -platform offscreen
    VERBATIM)
