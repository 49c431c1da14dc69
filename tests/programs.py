"""Finds the system programs that tests need.

`python -m tests.programs` gets the missing ones, and with `--slow` those of the slow tests too.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

# The headless shell comes first because it needs about half the processor time.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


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


def postgres():
    """The server, beside its own tools. Debian keeps them off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=_major_version)
    initdb = debian[-1] if debian else find("initdb")
    return find(str(Path(initdb).resolve().with_name("postgres"))) if initdb else None


def _major_version(program):
    return float(program.parent.parent.name)


def pgbouncer():
    return find("pgbouncer", "/usr/sbin/pgbouncer")


def redis():
    return find("redis-server", "valkey-server")


def nginx():
    return find("nginx", "/usr/sbin/nginx")


def webkit_driver():
    return find("WebKitWebDriver") if webkit_browser() else None


def webkit_browser():
    """WebKitGTK's own small browser, which distributions keep off PATH."""
    places = ("lib/*/webkit2gtk-4.*", "lib/webkit2gtk-4.*", "libexec/webkit2gtk-4.*")
    found = (path for place in places for path in Path("/usr").glob(f"{place}/MiniBrowser"))
    return find(*map(str, found))


def xvfb():
    return find("Xvfb")


def gettext():
    return find("xgettext")


def arabic_font():
    listing = ["fc-list", "Noto Sans Arabic"]
    return find("fc-list") and subprocess.run(listing, capture_output=True).stdout


def firefox():
    return find("firefox-esr", "firefox")


PACKAGES = {
    "postgresql": postgres,
    "pgbouncer": pgbouncer,
    "redis-server": redis,
    "nginx": nginx,
    "webkit2gtk-driver": webkit_driver,
    "xvfb": xvfb,
    "fonts-noto-core": arabic_font,
    "gettext": gettext,
    "firefox-esr": firefox,
}
"""By the name of Debian's package."""
ONLY_FOR_SLOW_TESTS = {"firefox-esr"}


def need(*packages):
    for package in packages:
        if not PACKAGES[package]():
            pytest.skip(f"{package} is not installed")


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
    wanted = [name for name in PACKAGES if "--slow" in sys.argv or name not in ONLY_FOR_SLOW_TESTS]
    missing = [package for package in wanted if not PACKAGES[package]()]
    browser = [] if chromium() else ["chromium-headless-shell", "fonts-dejavu-core"]
    # One package that a distribution lacks fails the lot, so then each is tried alone.
    if (packages := [*browser, *missing]) and not install_from_debian(*packages):
        for package in packages:
            install_from_debian(package)
    if not chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    if not chromium():
        print("Chromium could not be installed, so the browser tests will be skipped.")
    for package in missing:
        if not PACKAGES[package]():
            print(f"{package} could not be installed, so the tests that need it will be skipped.")


if __name__ == "__main__":
    main()
