# The Python package's tests, linters and benchmark, in .env/python.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - gymnasium
  - pip
  - setuptools
  - pytest
  - ruff
  - mypy
