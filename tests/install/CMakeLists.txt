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
