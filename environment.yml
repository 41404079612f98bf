# What it takes to build and play. The Makefile installs it in .env/native.
channels:
  - conda-forge
dependencies:
  - gxx_linux-64=15
  - sysroot_linux-64=2.28
  - cmake
  - ninja
  - ccache
  - pkg-config
  - sdl3=3.4
  - freetype
  - ncurses
  - nlohmann_json=3.12
  - fmt=12
  - cli11=2
  - utfcpp
  - zlib
  - pugixml
  - font-ttf-source-code-pro
