# The WebAssembly compiler, the header-only libraries and the compressor, in .env/web.
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - cmake
  - ninja
  - nlohmann_json=3.12
  - fmt=12
  - utfcpp
  - xz
