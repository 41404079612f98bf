# What the site adds to .env/native. Emscripten's package pins an older Binaryen, which cannot optimise its output.
channels:
  - conda-forge
dependencies:
  - binaryen=121
