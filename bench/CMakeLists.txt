# The benchmarks, and their peer: the system's libtcod.
find_path(TCOD_INCLUDE_DIR libtcod/fov.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
find_library(TCOD_LIBRARY tcod PATHS /usr/lib/${CMAKE_SYSTEM_PROCESSOR}-linux-gnu NO_CMAKE_FIND_ROOT_PATH)
if(NOT TCOD_INCLUDE_DIR OR NOT TCOD_LIBRARY)
  message(FATAL_ERROR "The benchmarks measure against libtcod. Install it: apt-get install libtcod-dev")
endif()

# The environment has its own C and C++ libraries, so it must see libtcod's files and none of their neighbours.
set(peer ${CMAKE_CURRENT_BINARY_DIR}/peer)
cmake_path(GET TCOD_LIBRARY FILENAME library)
file(MAKE_DIRECTORY ${peer})
file(CREATE_LINK ${TCOD_INCLUDE_DIR}/libtcod ${peer}/libtcod SYMBOLIC)
file(CREATE_LINK ${TCOD_LIBRARY} ${peer}/${library} SYMBOLIC)

add_library(wickdelve_bench STATIC measure.cpp)
target_include_directories(wickdelve_bench SYSTEM PUBLIC ${peer})
target_include_directories(wickdelve_bench PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(wickdelve_bench PUBLIC wickdelve_options ${peer}/${library})
target_link_options(wickdelve_bench PUBLIC LINKER:--allow-shlib-undefined)

add_executable(bench_grid grid_bench.cpp ${PROJECT_SOURCE_DIR}/tests/grid/plain.cpp)
target_link_libraries(bench_grid PRIVATE wickdelve_bench)

add_executable(bench_game game_bench.cpp samples.cpp)
target_link_libraries(bench_game PRIVATE wickdelve_bench wickdelve_app wickdelve_bots)

add_executable(bench_forecast forecast_bench.cpp)
target_link_libraries(bench_forecast PRIVATE wickdelve_bench wickdelve_app)

add_executable(bench_load load_bench.cpp heap.cpp)
target_link_libraries(bench_load PRIVATE wickdelve_bench wickdelve_loading nlohmann_json::nlohmann_json)

add_executable(bench_history history_bench.cpp heap.cpp)
target_link_libraries(bench_history PRIVATE wickdelve_bench wickdelve_app)

add_executable(bench_scale scale_bench.cpp heap.cpp)
target_link_libraries(bench_scale PRIVATE wickdelve_bench wickdelve_run wickdelve_loading)
