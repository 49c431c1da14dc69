"""Finds the system programs that tests need. `python -m tests.programs` gets the missing ones."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")


def find(*names):
    return next(filter(None, map(shutil.which, names)), None)


def chromium():
    """On PATH, or else Playwright's own download; or None."""
    if found := find(*CHROMIUM_NAMES):
        return found
    # In a process of its own, because Playwright leaves an event loop running in its thread.
    script = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as tools: print(tools.chromium.executable_path)"
    )
    path = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    return path.strip() if Path(path.strip()).is_file() else None


def install_from_debian(*packages):
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and find("apt-get")):
        return False
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    commands = [["update"], ["install", "--yes", "--no-install-recommends", *packages]]
    return all(
        subprocess.run(["apt-get", "-qq", *command], env=environment).returncode == 0
        for command in commands
    )


def main():
    if not chromium() and not install_from_debian("chromium", "fonts-dejavu-core"):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    if not chromium():
        print("Chromium could not be installed, so the browser tests will be skipped.")


if __name__ == "__main__":
    main()
