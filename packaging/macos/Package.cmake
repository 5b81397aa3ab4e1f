# The bundle is put together at install time, so that build/bin is alike on every system.
set(contents Noripan.app/Contents)
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(TARGETS ${programs} RUNTIME DESTINATION ${contents}/MacOS)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(FILES macos/noripan.icns DESTINATION ${contents}/Resources)
install(DIRECTORY macos/ko.lproj DESTINATION ${contents}/Resources)
noripan_install_qt_extras(${contents}/Resources)

install(CODE "set(macdeployqt [[$<TARGET_FILE:Qt6::macdeployqt>]])")
install(CODE [[
    set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Noripan.app")
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND "${macdeployqt}" "${bundle}"
        "-executable=${bundle}/Contents/MacOS/noripan-cli")
    file(APPEND "${bundle}/Contents/Resources/qt.conf" "Translations = Resources/translations\n")
    # Apple silicon runs nothing unsigned; this signature names no developer.
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND codesign --force --deep --sign - "${bundle}")
]])
set_target_properties(${programs} PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
