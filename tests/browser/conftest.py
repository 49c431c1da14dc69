"""These run in a pytest process of their own: Playwright's event loop breaks later async tests."""

import pytest
from playwright.sync_api import sync_playwright

from tests import programs
from tests.browser.screens import CHROMIUM_FLAGS, Screen
from tests.server import Server


@pytest.fixture(scope="session")
def browser(thorough):
    if not (path := programs.chromium()):
        pytest.skip("Chromium is not on PATH and could not be installed")
    Screen.painted = thorough
    with sync_playwright() as tools:
        yield tools.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def screen(browser, server):
    """Opens a browser of its own each time it is called. Any console error fails the test."""
    opened, logged = [], len(server.log)

    def open_screen(*size, **options):
        opened.append(Screen(browser, server, *size, **options))
        return opened[-1]

    yield open_screen
    errors = [error for each in opened for error in each.errors]
    for each in opened:
        each.context.close()
    assert errors == []
    assert "Traceback" not in server.log[logged:]
