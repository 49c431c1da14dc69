"""The project as a wheel, installed outside the checkout."""

import re
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

from tests.server import ROOT, Server


def lend_locked_packages(site_packages):
    """Only those that running needs, and with no download."""
    # `make test-lowest` has pins of its own, and older versions need other packages.
    lowest = Path(sys.prefix, "pins.txt")
    pins = lowest if lowest.exists() else ROOT / "requirements" / "run.txt"
    locked = re.findall(r"^([\w-]+)==", pins.read_text(), re.M)
    ours = Path(sysconfig.get_path("purelib"))
    for package in (found for name in locked for found in metadata.distributions(name=name)):
        for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (site_packages / top).exists():
                (site_packages / top).symlink_to(ours / top)


def installed_server(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel], home = tmp_path.glob("*.whl"), tmp_path / "venv"
    venv.create(home, symlinks=True)
    lend_locked_packages(next(home.glob("lib/*/site-packages")))
    pip = [sys.executable, "-m", "pip", "--python", home / "bin" / "python"]
    subprocess.run([*pip, "install", "--no-index", wheel], check=True, capture_output=True)
    return Server(tmp_path / "data", command=[home / "bin" / "gofish"], PYTHONPATH="")
