# The grid library as other projects get it, with the oldest GCC that it supports and with Clang.
find_program(WICKDELVE_OLDEST_GCC g++-12 PATHS /usr/bin)
find_program(WICKDELVE_CLANG clang++)

foreach(compiler IN ITEMS OLDEST_GCC CLANG)
  foreach(way IN ITEMS find_package FetchContent)
    string(TOLOWER install_${way}_${compiler} name)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DCOMPILER=${WICKDELVE_${compiler}}
             -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/use_from_outside.cmake)
    set_tests_properties(${name} PROPERTIES LABELS install SKIP_REGULAR_EXPRESSION "Skipped: no such compiler")
  endforeach()
endforeach()

# Built only on request. They give editors and clang-tidy compile commands for the outside project's sources.
add_executable(tiny_rogue EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/tiny_rogue/main.cpp)
add_executable(same_answers EXCLUDE_FROM_ALL outside/same_answers.cpp)
target_include_directories(same_answers PRIVATE ../grid)
target_link_libraries(tiny_rogue PRIVATE wickdelve::grid)
target_link_libraries(same_answers PRIVATE wickdelve::grid)
