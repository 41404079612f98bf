find_package(Catch2 3 REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(wickdelve_test_options INTERFACE)
target_include_directories(wickdelve_test_options INTERFACE .)
# Optimising the tests' own code takes far longer than it saves.
target_compile_options(wickdelve_test_options INTERFACE $<$<CONFIG:Release>:-O0>)
target_link_libraries(wickdelve_test_options INTERFACE wickdelve_options Catch2::Catch2WithMain rapidcheck
                      nlohmann_json::nlohmann_json)

add_library(wickdelve_test_precompiled OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(wickdelve_test_precompiled PRIVATE wickdelve_test_options)
target_precompile_headers(wickdelve_test_precompiled PRIVATE ${WICKDELVE_STANDARD_HEADERS}
                          <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators.hpp>)

add_custom_target(unit_tests)
add_dependencies(unit_tests wickdelve_reference)

# A census of the core pack repeats the same code thousands of times, which is too slow under the sanitizers.
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  set(chosen_tests "~[census]")
endif()

# unit_tests(FOLDER [LIBRARY...]): the program test_FOLDER. It runs in the project's root.
function(unit_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE wickdelve_test_options ${ARGN})
  reuse_precompiled_headers(test_${folder} wickdelve_test_precompiled)
  add_dependencies(unit_tests test_${folder})
  add_test(NAME ${folder} COMMAND test_${folder} ${chosen_tests} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${folder} PROPERTIES LABELS unit ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

file(GLOB scene_sources CONFIGURE_DEPENDS scene/*.cpp)
add_library(wickdelve_scene STATIC ${scene_sources} ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(wickdelve_scene PUBLIC wickdelve_assist wickdelve_loading wickdelve_test_options)
reuse_precompiled_headers(wickdelve_scene wickdelve_test_precompiled)

unit_tests(grid)
unit_tests(content wickdelve_loading wickdelve_describe)
unit_tests(view wickdelve_scene)
unit_tests(forecast wickdelve_scene)
unit_tests(rules wickdelve_scene)
unit_tests(floors wickdelve_scene)
unit_tests(pack wickdelve_scene)
unit_tests(extremes wickdelve_scene)
unit_tests(run wickdelve_run wickdelve_bots wickdelve_scene)
unit_tests(bots wickdelve_bots wickdelve_scene)
unit_tests(making wickdelve_making)
unit_tests(screen wickdelve_screen)
unit_tests(ui wickdelve_ui wickdelve_paint wickdelve_scene)
unit_tests(platform wickdelve_platform wickdelve_paint SDL3::SDL3)
unit_tests(app wickdelve_app wickdelve_bots wickdelve_scene)

# For the end-to-end test that wins the game with real key presses.
add_executable(winning_keys e2e/winning_keys.cpp)
target_link_libraries(winning_keys PRIVATE wickdelve_app)
target_compile_options(winning_keys PRIVATE $<$<CONFIG:Release>:-O0>)

add_subdirectory(fuzz)
add_subdirectory(install)

# Other builds compile these. They are named here so that clang-tidy and editors have commands for them.
file(GLOB web_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/platform/web/*.cpp)
add_library(wickdelve_web_sources OBJECT EXCLUDE_FROM_ALL ${web_sources})
target_link_libraries(wickdelve_web_sources PRIVATE wickdelve_options)
target_compile_options(wickdelve_web_sources PRIVATE -Wno-attributes)
add_library(wickdelve_example_sources OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/tiny_rogue/main.cpp)
target_link_libraries(wickdelve_example_sources PRIVATE wickdelve::grid)
