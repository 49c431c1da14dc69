"""A person at real WebKit, the engine of every iPhone and iPad: WebKitGTK under Selenium."""

import os
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.common.exceptions import JavascriptException
from selenium.webdriver.remote.command import Command

from tests import programs
from tests.browser.driven import DrivenPage, DrivenScreen, PageLeftError
from tests.cluster.services import wait_until

LARGEST_WINDOW = (1600, 1200)
# Without this, the toolbar keeps the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"
VIEWPORT = "[innerWidth, innerHeight]"


class WebKitPage(DrivenPage):
    """The options have Playwright's names. The scale must be whole."""

    def __init__(
        self,
        base_url,
        init_script,
        *,
        color_scheme="light",
        reduced_motion="no-preference",
        device_scale_factor=1,
    ):
        super().__init__(base_url, init_script)
        self.scale = device_scale_factor
        with ExitStack() as stack:
            home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="gofish-webkit-")))
            _configure_gtk(home, animations=reduced_motion != "reduce")
            self.display = stack.enter_context(_virtual_display(self.scale))
            self.environment = {
                "PATH": os.environ["PATH"],
                "LANG": "C.UTF-8",
                "HOME": str(home),
                "DISPLAY": self.display,
                "GDK_SCALE": str(self.scale),
                "GTK_THEME": "Adwaita:dark" if color_scheme == "dark" else "Adwaita",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            self.driver = stack.enter_context(self._start_browser())
            self.close = stack.pop_all().close

    def _start_browser(self):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = programs.webkit_browser()
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(programs.webkit_driver(), env=self.environment)
        return webdriver.WebKitGTK(options, service)

    def navigate(self, url):
        self.driver.get(url)

    def run(self, expression):
        try:
            answer = self.driver.execute_script(f"return {expression}")
        except JavascriptException as error:
            if "unload" in error.msg:
                raise PageLeftError from error
            raise
        if answer is None:
            raise PageLeftError
        return answer

    def perform(self, actions):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": actions})

    def set_viewport_size(self, size):
        wanted = [size["width"], size["height"]]
        window = self.driver.get_window_size()
        self.toolbar = window["height"] - self.evaluate("innerHeight")
        if wanted != self.evaluate(VIEWPORT):
            self.driver.set_window_size(wanted[0], wanted[1] + self.toolbar)
            wait_until(lambda: self.evaluate(VIEWPORT) == wanted)

    def grab(self):
        """From the X screen, because WebKit's own screenshot can hang after a resize."""
        width, height = self.evaluate(VIEWPORT)
        box = [self.scale * edge for edge in (0, self.toolbar, width, self.toolbar + height)]
        return ImageGrab.grab(box, xdisplay=self.display)


class WebKitScreen(DrivenScreen):
    page_class = WebKitPage


def _configure_gtk(home, *, animations):
    folder = home / ".config" / "gtk-3.0"
    folder.mkdir(parents=True)
    (folder / "gtk.css").write_text(NARROW_TOOLBAR)
    (folder / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={int(animations)}\n")


@contextmanager
def _virtual_display(scale):
    """The name of a new X screen. Each browser has its own, so that none covers another."""
    width, height = (scale * side for side in LARGEST_WINDOW)
    options = f"-displayfd 1 -nolisten tcp -nocursor -screen 0 {width}x{height}x24"
    with subprocess.Popen(
        [programs.xvfb(), *options.split()], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
