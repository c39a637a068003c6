"""Finding the programs that some tests need."""

import os
import shutil

import pytest


def require(program, why, found=None):
    """The program's path. Without it the test skips and says so, but in CI it fails."""
    found = found or shutil.which(program)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Install {program} to test {why}.")
    return str(found)
