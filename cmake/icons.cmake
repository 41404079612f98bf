# embed_icons(TARGET GLOB...): builds into TARGET, as `built_in_icons()`, the icons from game-icons.net that
# the files name. scripts/install-icons installs the set.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  set(WICKDELVE_ICONS ${PROJECT_SOURCE_DIR}/node_modules/@iconify-json/game-icons/icons.json
      CACHE FILEPATH "The icons.json of the npm package @iconify-json/game-icons")
  if(NOT EXISTS ${WICKDELVE_ICONS})
    message(FATAL_ERROR "There is no ${WICKDELVE_ICONS}. Run scripts/install-icons, or set WICKDELVE_ICONS.")
  endif()

  function(embed_icons target)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/built_in_icons)
    file(CONFIGURE OUTPUT ${stem}.txt CONTENT "${files}")
    add_custom_command(
      OUTPUT ${stem}.cpp
      COMMAND ${CMAKE_COMMAND} -DSTEM=${stem} -DICONS=${WICKDELVE_ICONS} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${files} ${stem}.txt ${WICKDELVE_ICONS} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    target_sources(${target} PRIVATE ${stem}.cpp)
    set_source_files_properties(${stem}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endfunction()
  return()
endif()

# Run as a script, this writes the source. Any word that is a field's value may be an icon's name.
cmake_policy(VERSION 3.25)
file(READ ${STEM}.txt paths)
string(STRIP "${paths}" paths)
foreach(path IN LISTS paths)
  file(READ ${path} text)
  string(REGEX REPLACE "\"style\": \"[a-z]+\"" "" text "${text}")
  string(REGEX MATCHALL ": \"[a-z0-9-]+\"" values "${text}")
  foreach(value IN LISTS values)
    string(REGEX MATCH "[a-z0-9-]+" name "${value}")
    set(is_named_${name} TRUE)
  endforeach()
endforeach()

# The set has an icon's name on one line and its SVG on the next. CMake's JSON reader would parse all 6 MB
# again for each icon.
file(STRINGS ${ICONS} lines)
set(entries "")
foreach(line IN LISTS lines)
  if(line MATCHES "^\t\t\"([a-z0-9-]+)\": {$")
    set(name ${CMAKE_MATCH_1})
  elseif(is_named_${name})
    if(line MATCHES " d=.\"([^\\]+)")
      # One decimal is a 5000th of an icon's width, and the rest are a quarter of its compressed size.
      string(REGEX REPLACE "(\\.[0-9])[0-9]+" "\\1" outline "${CMAKE_MATCH_1}")
      string(APPEND entries "        {\"${name}\", \"${outline}\"},\n")
    endif()
  endif()
endforeach()
file(WRITE ${STEM}.cpp "#include \"loading/art/icons.hpp\"

const std::map<std::string_view, std::string_view>& wickdelve::built_in_icons() {
    static const std::map<std::string_view, std::string_view> icons{
${entries}    };
    return icons;
}
")
