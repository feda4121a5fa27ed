find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

if(NOT WIN32)
  add_subdirectory(bench)
endif()
if(ALBILANDE_FUZZ)
  add_subdirectory(fuzz)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC ui cli Qt6::Test)
target_compile_definitions(test_support PUBLIC ALBILANDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
albilande_settings(test_support)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(albilande-tests main.cpp ${tests})
target_link_libraries(albilande-tests PRIVATE test_support GTest::gmock rapidcheck)
target_compile_definitions(albilande-tests PRIVATE ALBILANDE_CLI="$<TARGET_FILE:albilande-cli>")
# Quick to compile, since the tests' own speed hardly matters.
target_compile_options(albilande-tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # It takes a widget that was found by its name for a part of that name.
  target_compile_options(albilande-tests PRIVATE -Wno-dangling-reference)
endif()
add_dependencies(albilande-tests albilande-cli)
albilande_settings(albilande-tests)

include(GoogleTest)
gtest_discover_tests(albilande-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
