import json
import subprocess
import sys

import pytest


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs the `balok` command of the package, and gives its JSON."""
    monkeypatch.setenv("BALOK_HOME", str(tmp_path))

    def run(line):
        words = [sys.executable, "-m", "balok", *line.split(), "--json"]
        return json.loads(
            subprocess.run(words, cwd=tmp_path, capture_output=True, check=True).stdout
        )

    return run
