# embed_files(TARGET FUNCTION BASE GLOB...): builds text files into TARGET, as
# `std::span<const SourceFile> FUNCTION()`. FUNCTION has its namespace. Globs and names are relative to BASE.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed_files target function base)
    list(TRANSFORM ARGN PREPEND ${base}/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    string(MAKE_C_IDENTIFIER ${function} name)
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(CONFIGURE OUTPUT ${stem}.txt CONTENT "${files}")
    add_custom_command(
      OUTPUT ${stem}.cpp
      COMMAND ${CMAKE_COMMAND} -DSTEM=${stem} -DBASE=${base} -DFUNCTION=${function} -DDROPS_COMMENTS=${EMSCRIPTEN}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${files} ${stem}.txt ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    target_sources(${target} PRIVATE ${stem}.cpp)
    set_source_files_properties(${stem}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endfunction()
  return()
endif()

# Run as a script, this writes the source.
file(READ ${STEM}.txt paths)
string(STRIP "${paths}" paths)
set(entries "")
foreach(path IN LISTS paths)
  file(RELATIVE_PATH name ${BASE} ${path})
  file(READ ${path} text)
  if(DROPS_COMMENTS)
    # Nobody reads the page's copy. The lines stay, so that a message gives the same one.
    string(REGEX REPLACE "\n *//[^\n]*" "\n" text "${text}")
    if(name MATCHES "\\.json$")
      string(REGEX REPLACE "\n +" "\n" text "${text}")
    endif()
  endif()
  string(APPEND entries "        {\"${name}\", R\"embedded(${text})embedded\"sv},\n")
endforeach()
string(REGEX MATCH "(.*)::(.*)" whole ${FUNCTION})
file(WRITE ${STEM}.cpp "#include \"content/problem.hpp\"

namespace ${CMAKE_MATCH_1} {

std::span<const SourceFile> ${CMAKE_MATCH_2}() {
    using namespace std::string_view_literals;
    static constexpr std::string_view texts[][2]{
${entries}    };
    static const std::vector<SourceFile> files = [] {
        std::vector<SourceFile> all;
        for (const auto& [name, bytes] : texts) {
            all.push_back({std::string{name}, std::string{bytes}});
        }
        return all;
    }();
    return files;
}

}  // namespace ${CMAKE_MATCH_1}
")
