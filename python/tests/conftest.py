import os
from pathlib import Path

os.environ["WICKDELVE_BIN"] = str(
    Path(__file__).parents[2] / os.environ.get("WICKDELVE_BIN", "build/bin/wickdelve")
)
