# What every target of the game shares: the standard, the warnings and one precompiled header.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(fmt REQUIRED)
find_package(nlohmann_json 3.12 REQUIRED)

set(WICKDELVE_STANDARD_HEADERS
    <algorithm> <array> <cstdint> <expected> <functional> <map> <memory> <optional> <ranges> <set> <span>
    <string> <string_view> <tuple> <utility> <variant> <vector> <fmt/format.h>)

add_library(wickdelve_options INTERFACE)
target_include_directories(wickdelve_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(wickdelve_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers
                       $<$<CXX_COMPILER_ID:Clang>:-Wno-c23-extensions>)
# GCC guesses that any function which takes a temporary and returns a reference dangles. ASan finds real ones.
target_compile_options(wickdelve_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-reference>)
target_link_libraries(wickdelve_options INTERFACE wickdelve::grid fmt::fmt)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
add_library(wickdelve_precompiled OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(wickdelve_precompiled PRIVATE wickdelve_options)
target_precompile_headers(wickdelve_precompiled PRIVATE ${WICKDELVE_STANDARD_HEADERS})

function(reuse_precompiled_headers target owner)
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM ${owner})
  endif()
endfunction()

# wickdelve_layer(NAME [LAYER...]): the library wickdelve_NAME, from every source in the folder NAME.
function(wickdelve_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(wickdelve_${name} STATIC ${sources} ${PROJECT_BINARY_DIR}/empty.cpp)
  list(TRANSFORM ARGN PREPEND wickdelve_)
  target_link_libraries(wickdelve_${name} PUBLIC wickdelve_options ${ARGN})
  reuse_precompiled_headers(wickdelve_${name} wickdelve_precompiled)
  include(${name}/layer.cmake OPTIONAL)
endfunction()
