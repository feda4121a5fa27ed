albilande_layer(ui SIGNALS USES publish maker Qt6::Widgets Qt6::PrintSupport Qt6::Concurrent)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/docs/images/*.jpg)
qt_add_resources(ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${pages})

add_executable(albilande WIN32 main.cpp)
target_link_libraries(albilande PRIVATE ui)
add_dependencies(albilande plugins)
albilande_settings(albilande)
