albilande_layer(core USES nlohmann_json::nlohmann_json)
target_include_directories(core SYSTEM PUBLIC ${PCG_INCLUDE_DIR})
