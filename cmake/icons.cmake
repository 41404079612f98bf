# embed_icons(TARGET GLOB...): builds into TARGET, as `built_in_icons()`, the icons from game-icons.net that
# the files name. scripts/install-icons installs the set.
set(WICKDELVE_ICONS ${PROJECT_SOURCE_DIR}/node_modules/@iconify-json/game-icons/icons.json
    CACHE FILEPATH "The icons.json of the npm package @iconify-json/game-icons")
if(NOT EXISTS ${WICKDELVE_ICONS})
  message(FATAL_ERROR "There is no ${WICKDELVE_ICONS}. Run scripts/install-icons.")
endif()
find_program(WICKDELVE_NODE node REQUIRED)

function(embed_icons target)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/built_in_icons)
  set(script ${PROJECT_SOURCE_DIR}/scripts/embed-icons.mjs)
  file(CONFIGURE OUTPUT ${stem}.txt CONTENT "${files}")
  add_custom_command(
    OUTPUT ${stem}.cpp
    COMMAND ${WICKDELVE_NODE} ${script} ${WICKDELVE_ICONS} ${stem}.txt ${stem}.cpp
    DEPENDS ${files} ${stem}.txt ${WICKDELVE_ICONS} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${stem}.cpp)
  set_source_files_properties(${stem}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
