# The WebAssembly compiler and the header-only libraries, in .env/web.
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - cmake
  - ninja
  - nlohmann_json=3.12
  - fmt=12
  - utfcpp
