# Someone else's project: the example as it stands, and a check that this compiler gives the recorded answers.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES CXX)

add_subdirectory(tiny_rogue)
if(NOT TARGET wickdelve::grid)
  find_package(wickdelve REQUIRED)
endif()
add_executable(same_answers same_answers.cpp)
target_link_libraries(same_answers PRIVATE wickdelve::grid)
