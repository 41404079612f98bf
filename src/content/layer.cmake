target_link_libraries(wickdelve_content PRIVATE nlohmann_json::nlohmann_json)

# The core pack is built into the program, through one small source file.
file(GLOB_RECURSE core_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/packs/core/*.json)
set(core_source ${CMAKE_CURRENT_BINARY_DIR}/core_files.cpp)
set(core_list ${CMAKE_CURRENT_BINARY_DIR}/core_files.txt)
file(CONFIGURE OUTPUT ${core_list} CONTENT "${core_files}")
add_custom_command(
  OUTPUT ${core_source}
  COMMAND ${CMAKE_COMMAND} -DLIST=${core_list} -DBASE=${PROJECT_SOURCE_DIR}/packs -DOUTPUT=${core_source}
          -P ${CMAKE_CURRENT_LIST_DIR}/embed_pack.cmake
  DEPENDS ${core_files} ${core_list} ${CMAKE_CURRENT_LIST_DIR}/embed_pack.cmake
  VERBATIM)
target_sources(wickdelve_content PRIVATE ${core_source})
set_source_files_properties(${core_source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
