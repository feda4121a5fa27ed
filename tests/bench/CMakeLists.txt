find_package(benchmark REQUIRED)

add_executable(bare_window EXCLUDE_FROM_ALL bare_window.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)

file(GLOB benches CONFIGURE_DEPENDS *_bench.cpp)
add_executable(albilande-bench EXCLUDE_FROM_ALL main.cpp workload.cpp ${benches})
target_link_libraries(albilande-bench PRIVATE test_support benchmark::benchmark)
add_dependencies(albilande-bench albilande albilande-cli bare_window)
albilande_settings(albilande-bench)
