import json
import os
import signal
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


@pytest.fixture
def ctrl_c():
    """A function that presses Ctrl-C, even in a background job, which starts out ignoring it."""
    if os.name != "posix":
        pytest.skip("it sends a signal")
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: os.kill(os.getpid(), signal.SIGINT)
    signal.signal(signal.SIGINT, before)
