cmake_minimum_required(VERSION 3.25)
project(wickdelve VERSION 0.1.0 LANGUAGES CXX)

option(WICKDELVE_GAME "Build the game as well as the grid library" ${PROJECT_IS_TOP_LEVEL})
option(WICKDELVE_TESTS "Build the tests" OFF)
option(WICKDELVE_BENCH "Build the benchmarks" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC takes every included source for a header, and warns of the private types in it.
  add_compile_options(-Wno-subobject-linkage)
endif()

add_subdirectory(src/grid)
if(NOT WICKDELVE_GAME)
  return()
endif()

if((CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15)
   OR (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 19))
  message(FATAL_ERROR "The game needs GCC 15 or Clang 19. The grid library builds alone with -DWICKDELVE_GAME=OFF.")
endif()

include(cmake/layer.cmake)
add_subdirectory(src)
if(WICKDELVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(WICKDELVE_BENCH)
  add_subdirectory(bench)
endif()
