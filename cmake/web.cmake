# The settings of the WebAssembly build, which web/build.mjs includes after project().
# WICKDELVE_WEB_PREFIX is where the header-only libraries are installed.

# The prefix's include/ also holds this machine's C headers, so only the libraries' own are exposed.
set(web_headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${web_headers})
foreach(entry fmt nlohmann utf8 utf8.h)
  file(CREATE_LINK ${WICKDELVE_WEB_PREFIX}/include/${entry} ${web_headers}/${entry} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${web_headers})
list(APPEND CMAKE_INCLUDE_PATH ${web_headers})
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)

# Their installed packages describe native builds, so find_package is answered here.
foreach(package fmt nlohmann_json)
  file(CONFIGURE OUTPUT ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake CONTENT "")
  file(CONFIGURE OUTPUT ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config-version.cmake
       CONTENT "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
  add_library(${package}::${package} INTERFACE IMPORTED GLOBAL)
endforeach()

add_compile_definitions(NDEBUG FMT_HEADER_ONLY FMT_USE_LOCALE=0 FMT_OPTIMIZE_SIZE=1 JSON_NO_IO)
# Type names, which nothing here asks for, would be 50 KB of the module.
# Nothing here catches an exception either, so a throw stops the module, as Emscripten has it by default.
add_compile_options(-Oz -flto -fno-rtti)
# Laying out each function's control flow afresh lets Binaryen find a little more.
add_link_options(-Oz -flto -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz)

# One file for each layer, which leaves a precompiled header nothing to save.
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
