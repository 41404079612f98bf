# Uses an installed grid library, or with -DWICKDELVE_URL=... fetches it from that git repository.
cmake_minimum_required(VERSION 3.25)
project(tiny_rogue LANGUAGES CXX)

if(WICKDELVE_URL)
  include(FetchContent)
  FetchContent_Declare(wickdelve GIT_REPOSITORY ${WICKDELVE_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(wickdelve)
else()
  find_package(wickdelve 0.1 REQUIRED)
endif()

add_executable(tiny_rogue main.cpp)
target_link_libraries(tiny_rogue PRIVATE wickdelve::grid)
