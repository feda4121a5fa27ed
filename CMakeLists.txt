cmake_minimum_required(VERSION 3.22)
project(Albilande VERSION 2.0.0 LANGUAGES CXX)

option(ALBILANDE_TESTS "Build the tests and benchmarks" ON)
option(ALBILANDE_FUZZ "Build the fuzzer, which needs Clang" OFF)
option(ALBILANDE_WERROR "Treat warnings in the source as errors" "$ENV{ALBILANDE_WERROR}")
# Nearly all compile time goes on the Qt and JSON headers, so files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile source files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20 CACHE STRING "Source files in a batch")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(MINGW)
  add_compile_options(-Wa,-mbig-obj) # a batch has more sections than the usual format can hold
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-fno-semantic-interposition) # or position-independent code is seldom inlined
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Concurrent Svg PrintSupport)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(GEOS 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

# Gives a target the project's include paths and warnings.
function(albilande_settings target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
  target_compile_definitions(${target} PRIVATE ALBILANDE_VERSION="${PROJECT_VERSION}")
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${ALBILANDE_WERROR}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:${ALBILANDE_WERROR}>:-Werror>)
  endif()
endfunction()

# One layer of the architecture: every source file in the current folder, as a static library.
# A NAME_windows.cpp is for Windows only, and is in no batch, which keeps <windows.h> from the rest.
function(albilande_layer name)
  cmake_parse_arguments(LAYER "SIGNALS" "" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  file(GLOB_RECURSE for_windows *_windows.cpp)
  set_source_files_properties(${for_windows} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(NOT WIN32)
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES AUTOMOC ${LAYER_SIGNALS})
  target_link_libraries(${name} PUBLIC ${LAYER_USES})
  albilande_settings(${name})
endfunction()

# Compiles files into whatever links the target, under ":/<name>". Left uncompressed, they are
# read in place and cost nothing at launch.
function(albilande_resources name)
  add_library(${name} STATIC ${ARGN})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  qt_add_resources(${name} ${name} PREFIX /${name} BASE ${CMAKE_CURRENT_SOURCE_DIR}
                   OPTIONS --no-compress FILES ${ARGN})
  target_link_libraries(${name} PUBLIC Qt6::Core)
endfunction()

foreach(folder data assets src/plugins src/core src/rulebook src/battle src/rules src/strategy src/campaign
               src/text src/cartography src/storage src/document src/render src/publish src/maker
               src/cli ui)
  add_subdirectory(${folder})
endforeach()

if(ALBILANDE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

add_subdirectory(packaging)
