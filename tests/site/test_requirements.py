"""`make run` must never start a compiler. These ask the package index, and install nothing."""

import subprocess
import sys
import tomllib

import pytest
from packaging.specifiers import SpecifierSet

from tests.server import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
ADMITTED = list(SpecifierSet(PROJECT["requires-python"]).filter(f"3.{n}" for n in range(8, 17)))
PLATFORMS = [
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
]


@pytest.mark.slow
@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("python", ADMITTED)
def test_every_python_that_is_admitted_installs_from_wheels(
    tmp_path, monkeypatch, python, platform
):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "14.0")
    command = [
        *(sys.executable, "-m", "uv", "pip", "install", "--dry-run", "--target", tmp_path),
        *("--python-version", python, "--python-platform", platform, "--only-binary", ":all:"),
        *("--require-hashes", "-r", ROOT / "requirements" / "run.txt"),
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
