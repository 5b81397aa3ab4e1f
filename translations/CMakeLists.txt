# Each NAME_ko.ts translates the folder called NAME; NAME_en.ts holds only its English plurals.
# tools/update-translations brings them up to date with the sources.
foreach(language IN ITEMS ko en)
    file(GLOB catalogues CONFIGURE_DEPENDS *_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/noripan_${language}.qm)
    add_custom_command(OUTPUT ${compiled}
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogues} -qm ${compiled}
        DEPENDS ${catalogues} VERBATIM)
    list(APPEND compiled_catalogues ${compiled})
endforeach()

noripan_resources(translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
