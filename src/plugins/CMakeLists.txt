find_package(PkgConfig REQUIRED)
add_custom_target(plugins)

# Where src/storage/plugin.cpp looks.
if(WIN32)
  set(plugin_folder bin/plugins/albilande)
else()
  set(plugin_folder lib/albilande)
endif()

# Every source file in the current folder, as a module over the libraries that pkg-config knows by
# these names. "a|b" takes whichever is there.
function(albilande_plugin name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  add_library(${name} MODULE ${sources})
  foreach(library IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER ${library} prefix)
    string(REPLACE "|" ";" choices ${library})
    pkg_search_module(${prefix} REQUIRED IMPORTED_TARGET ${choices})
    target_link_libraries(${name} PRIVATE PkgConfig::${prefix})
  endforeach()
  set_target_properties(${name} PROPERTIES PREFIX ""
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${plugin_folder})
  albilande_settings(${name})
  add_dependencies(plugins ${name})
  install(TARGETS ${name} DESTINATION ${plugin_folder})
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
