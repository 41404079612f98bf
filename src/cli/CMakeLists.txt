find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wickdelve ${sources})
target_link_libraries(wickdelve PRIVATE wickdelve_app wickdelve_bots wickdelve_platform CLI11::CLI11
                      nlohmann_json::nlohmann_json ZLIB::ZLIB Threads::Threads)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS WICKDELVE_VERSION="${PROJECT_VERSION}"
                            SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

embed_files(wickdelve wickdelve::cli::schema_files ${PROJECT_SOURCE_DIR}/schemas *.schema.json)
embed_files(wickdelve wickdelve::cli::template_files ${PROJECT_SOURCE_DIR}/packs/templates *.json *.txt)

# Writes the schemas and the generated pages of the manual. It is for developers, and is not installed.
file(GLOB reference_sources CONFIGURE_DEPENDS reference/*.cpp)
add_executable(wickdelve_reference ${reference_sources})
target_link_libraries(wickdelve_reference PRIVATE wickdelve_loading wickdelve_describe nlohmann_json::nlohmann_json)
if(WICKDELVE_TESTS)
  enable_testing()
  add_test(NAME reference COMMAND wickdelve_reference --check ${PROJECT_SOURCE_DIR}/docs)
  set_tests_properties(reference PROPERTIES LABELS unit)
endif()

# Plays the runs behind docs/balance.md. It too is for developers.
add_executable(wickdelve_trials EXCLUDE_FROM_ALL trials/main.cpp simulate_records.cpp)
target_link_libraries(wickdelve_trials PRIVATE wickdelve_rules wickdelve_bots wickdelve_native CLI11::CLI11
                      nlohmann_json::nlohmann_json Threads::Threads)
