include(GNUInstallDirs)
set(root ${PROJECT_SOURCE_DIR})
set(share ${CMAKE_INSTALL_DATADIR})

file(READ ${root}/LICENSE ours)
file(READ ${root}/assets/fonts/OFL.txt fonts)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright
     "Albilande\n\n${ours}\n\nThe Vollkorn typeface, which is built into the programs\n\n${fonts}")

# Debian asks for the changelog under this name, and compressed.
set(changelog ${CMAKE_CURRENT_BINARY_DIR}/changelog)
install(CODE "file(COPY_FILE \"${root}/CHANGELOG.md\" \"${changelog}\")
              execute_process(COMMAND gzip -9nf \"${changelog}\" COMMAND_ERROR_IS_FATAL ANY)")

install(TARGETS albilande albilande-cli)
install(FILES albilande.desktop DESTINATION ${share}/applications)
install(FILES albilande.xml DESTINATION ${share}/mime/packages)
install(FILES ${root}/assets/icon/albilande.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(DIRECTORY ${root}/data/schemas DESTINATION ${share}/albilande)
install(FILES ${root}/README.md ${changelog}.gz ${CMAKE_CURRENT_BINARY_DIR}/copyright
        DESTINATION ${share}/doc/albilande)
install(DIRECTORY ${root}/docs DESTINATION ${share}/doc/albilande)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Albilande project") # `./run package` adds an address
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${summary})
set(CPACK_PACKAGE_DESCRIPTION "Keeps the map and history of a war whose battles go to a real table.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # "games" is for what goes in /usr/games
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded or started at run time, so the scan of libraries cannot find them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-dejavu-core, \
xdg-utils, qt6-svg-plugins | libqt6svg6 (<< 6.7.2-5~), libheif-plugin-libde265 | libheif1 (<< 1.16)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
