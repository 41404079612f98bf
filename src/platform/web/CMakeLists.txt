# A bare WebAssembly module: web/src/core.ts is all the JavaScript that it needs.
add_executable(wickdelve_web exports.cpp frame.cpp)
target_link_libraries(wickdelve_web PRIVATE wickdelve_app wickdelve_paint)
set_target_properties(wickdelve_web PROPERTIES OUTPUT_NAME wickdelve SUFFIX .wasm)
target_link_options(wickdelve_web PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
                    -sSTACK_SIZE=1MB -Wno-version-check)
