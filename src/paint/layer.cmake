# These loops touch every pixel of every frame, so they are built for speed even where the rest is built for size.
if(EMSCRIPTEN)
  target_compile_options(wickdelve_paint PRIVATE -O3 -msimd128 -fno-lto)
endif()
