# npm, to fetch the icons on a machine that has no Node.js. It is added to .env/native.
channels:
  - conda-forge
dependencies:
  - nodejs
