set(programs noripan noripan-cli pbrain-noripan)

set(CPACK_PACKAGE_NAME Noripan)
set(CPACK_PACKAGE_VENDOR "The Noripan authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# Qt's words for its own buttons and dialogs. Looked for in the host's Qt too, for cross builds.
find_file(NORIPAN_QT_KOREAN qtbase_ko.qm NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH PATHS
    ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
    ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})

# For systems where the package carries its own Qt.
function(noripan_install_qt_extras destination)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${destination} RENAME LICENSE.txt)
    install(FILES NOTICE.txt licenses/GPL-3.0.txt licenses/LGPL-3.0.txt DESTINATION ${destination})
    install(FILES ${NORIPAN_QT_KOREAN} DESTINATION ${destination}/translations)
endfunction()

if(WIN32)
    include(windows/Package.cmake)
elseif(APPLE)
    include(macos/Package.cmake)
else()
    include(linux/Package.cmake)
endif()
include(CPack)
