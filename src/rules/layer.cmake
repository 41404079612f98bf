# A turn is made of small calls for each cell. GCC stops inlining them early in so large a unit.
target_compile_options(wickdelve_rules PRIVATE
  "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O3;--param=inline-unit-growth=150;--param=max-inline-insns-auto=80>")
