# Bare WebAssembly modules: web/src/module.ts is all the JavaScript that they need. The workshop's is the
# game's with the tools for makers added, so that players do not download those.
add_library(wickdelve_page OBJECT bridge.cpp codecs.cpp exports.cpp frame.cpp)
target_link_libraries(wickdelve_page PUBLIC wickdelve_app wickdelve_paint)

function(web_module target name source)
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE wickdelve_page)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  target_link_options(${target} PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
                      -sSTACK_SIZE=1MB -Wno-version-check)
endfunction()

web_module(wickdelve_web wickdelve ${PROJECT_BINARY_DIR}/empty.cpp)
web_module(wickdelve_workshop workshop workshop.cpp)
