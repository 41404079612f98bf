# Some readers live in layers that are slow to build under the fuzzer's flags, so only their own files are taken.
file(GLOB reader_sources CONFIGURE_DEPENDS readers/*.cpp)
set(borrowed app/storage/archive app/storage/progress app/storage/settings_file ui/input/action ui/input/keys
             ui/menus/bests ui/menus/run_card ui/menus/town/town cli/bot_actions cli/bot_arrays cli/bot_grids
             cli/bot_json cli/bot_reply cli/bot_request)
list(TRANSFORM borrowed REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0.cpp")
add_library(wickdelve_borrowed OBJECT ${borrowed})
target_link_libraries(wickdelve_borrowed PUBLIC wickdelve_run wickdelve_assist wickdelve_loading wickdelve_screen nlohmann_json::nlohmann_json)
set_target_properties(wickdelve_borrowed PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_library(wickdelve_readers STATIC ${reader_sources} ../run/arenas.cpp)
target_include_directories(wickdelve_readers PUBLIC ..)
target_link_libraries(wickdelve_readers PUBLIC wickdelve_borrowed)
foreach(target wickdelve_borrowed wickdelve_readers)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O0>)
endforeach()

# Only the fuzz preset builds this.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer/main.cpp fuzzer/mutator.cpp)
target_link_libraries(fuzzer PRIVATE wickdelve_readers)
target_compile_options(fuzzer PRIVATE -fno-sanitize=fuzzer-no-link)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

add_executable(test_fuzz readers_test.cpp)
target_link_libraries(test_fuzz PRIVATE wickdelve_test_options wickdelve_readers)
add_dependencies(unit_tests test_fuzz)
add_test(NAME fuzz COMMAND test_fuzz WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(fuzz PROPERTIES LABELS unit)
