add_executable(albilande-fuzz reader_fuzzer.cpp json_mutator.cpp)
target_link_libraries(albilande-fuzz PRIVATE publish maker)
target_link_options(albilande-fuzz PRIVATE -fsanitize=fuzzer)
albilande_settings(albilande-fuzz)
