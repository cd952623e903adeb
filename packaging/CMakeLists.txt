include(GNUInstallDirs)
install(TARGETS pipdelve pipdelve-cli BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})

# These copy Qt beside the programs. They have not been tried.
if(WIN32 OR APPLE)
    set(result_keyword OUTPUT_SCRIPT)
    if(Qt6_VERSION VERSION_LESS 6.5)
        set(result_keyword FILENAME_VARIABLE)
    endif()
    qt_generate_deploy_app_script(TARGET pipdelve ${result_keyword} deploy NO_UNSUPPORTED_PLATFORM_ERROR)
    install(SCRIPT ${deploy})
    if(WIN32)
        # What pipdelve-cli draws with, and the editor does not need.
        install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION plugins/platforms)
    endif()
    return()
endif()

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES pipdelve.desktop DESTINATION ${data}/applications)
install(FILES pipdelve.xml DESTINATION ${data}/mime/packages)
install(FILES org.pipdelve.pipdelve.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../resources/icons/pipdelve.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES copyright DESTINATION ${data}/doc/pipdelve)

find_program(GZIP gzip REQUIRED)
function(install_compressed name destination)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    add_custom_command(OUTPUT ${packed} COMMAND ${GZIP} -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${name} > ${packed} DEPENDS ${name})
    add_custom_target(packed-${name} ALL DEPENDS ${packed})
    install(FILES ${packed} DESTINATION ${destination})
endfunction()
install_compressed(pipdelve.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(pipdelve-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(changelog ${data}/doc/pipdelve)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pipdelve)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "Pipdelve <pipdelve@maintainer.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "map editor for tabletop game masters")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Rolls caves, dungeons and hex wilderness by published dice procedures, one
area at a time. Rooms can be dragged and tunnels dug by hand. It prints maps,
booklets and handouts, exports to virtual tabletops, and shows the players
what their party can see.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the linker does not know of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
