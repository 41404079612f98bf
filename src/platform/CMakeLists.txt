if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

find_package(SDL3 3.2 REQUIRED CONFIG GLOBAL)
find_package(Freetype REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw>=6.1)

find_file(WICKDELVE_FONT NAMES SourceCodePro-Regular.ttf DejaVuSansMono.ttf REQUIRED
          PATHS /usr/share/fonts PATH_SUFFIXES fonts truetype/dejavu dejavu-sans-mono-fonts TTF
          DOC "The monospaced font that is built into the window")
string(REGEX REPLACE "(-Regular)?\\.ttf$" "-Bold.ttf" bold_font ${WICKDELVE_FONT})
set(WICKDELVE_BOLD_FONT ${bold_font} CACHE FILEPATH "The bold face of WICKDELVE_FONT")
# Copied, so that the compiler's command is the same wherever the fonts are installed.
configure_file(${WICKDELVE_FONT} fonts/regular.ttf COPYONLY)
configure_file(${WICKDELVE_BOLD_FONT} fonts/bold.ttf COPYONLY)

# One library for each folder, which keeps the macros of ncurses and SDL apart in a unity build.
function(native_platform name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(wickdelve_${name} STATIC ${sources} ${PROJECT_BINARY_DIR}/empty.cpp)
  target_link_libraries(wickdelve_${name} PUBLIC wickdelve_app PRIVATE ${ARGN})
  reuse_precompiled_headers(wickdelve_${name} wickdelve_precompiled)
endfunction()

native_platform(native ZLIB::ZLIB)
native_platform(text wickdelve_native)
native_platform(terminal wickdelve_native ${ncursesw_LINK_LIBRARIES})
native_platform(window wickdelve_native wickdelve_paint SDL3::SDL3 Freetype::Freetype pthread)
target_include_directories(wickdelve_terminal SYSTEM PRIVATE ${ncursesw_INCLUDE_DIRS})
target_compile_options(wickdelve_window PRIVATE --embed-dir=${CMAKE_CURRENT_BINARY_DIR}/fonts)

add_library(wickdelve_platform INTERFACE)
target_link_libraries(wickdelve_platform INTERFACE wickdelve_window wickdelve_terminal wickdelve_text wickdelve_native)
