albilande_layer(ui SIGNALS USES publish Qt6::Widgets Qt6::PrintSupport Qt6::Concurrent)

add_executable(albilande WIN32 main.cpp)
target_link_libraries(albilande PRIVATE ui)
albilande_settings(albilande)
