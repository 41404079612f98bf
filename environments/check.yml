# What tests, linters and benchmarks add to .env/native.
channels:
  - conda-forge
dependencies:
  - catch2=3
  - rapidcheck
  - benchmark
  - mold
  - geckodriver
  - clangxx=21
  - compiler-rt=21
  - clang-tools=21
