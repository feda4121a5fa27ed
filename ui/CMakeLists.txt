albilande_layer(ui SIGNALS USES document text render Qt6::Widgets Qt6::Concurrent)

add_executable(albilande WIN32 main.cpp)
target_link_libraries(albilande PRIVATE ui)
albilande_settings(albilande)
