find_package(benchmark REQUIRED)

add_executable(bare_window EXCLUDE_FROM_ALL bare_window.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)

add_executable(bare_loop EXCLUDE_FROM_ALL bare_loop.cpp)
target_link_libraries(bare_loop PRIVATE nlohmann_json::nlohmann_json)

file(GLOB benches CONFIGURE_DEPENDS *_bench.cpp)
add_executable(albilande-bench EXCLUDE_FROM_ALL main.cpp workload.cpp ${benches})
target_link_libraries(albilande-bench PRIVATE test_support benchmark::benchmark)
add_dependencies(albilande-bench albilande albilande-cli bare_window bare_loop)
albilande_settings(albilande-bench)
