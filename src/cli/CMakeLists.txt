albilande_layer(cli USES publish maker)
target_link_libraries(cli PRIVATE CLI11::CLI11)
# CLI11 is slow to compile, so the one file that includes it stands alone.
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(albilande-cli main.cpp)
target_link_libraries(albilande-cli PRIVATE cli)
add_dependencies(albilande-cli plugins)
albilande_settings(albilande-cli)
