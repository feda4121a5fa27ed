configure_file(Info.plist.in Info.plist @ONLY)
set_target_properties(albilande PROPERTIES MACOSX_BUNDLE ON OUTPUT_NAME Albilande
                      MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)

# The program looks for its plugins in ../lib, which in a bundle is Contents/lib.
set(contents ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/Albilande.app/Contents)
file(COPY albilande.icns DESTINATION ${contents}/Resources)
add_custom_target(bundle ALL
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_BINARY_DIR}/lib/albilande ${contents}/lib/albilande)
add_dependencies(bundle plugins)

install(TARGETS albilande BUNDLE DESTINATION .)
install(TARGETS albilande-cli)
