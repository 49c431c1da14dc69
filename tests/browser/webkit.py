"""A person at real WebKit, the engine of every iPhone and iPad.

Playwright can drive only its own build, so Selenium drives Debian's. `WebKitPage` answers to the
part of Playwright's `Page` that `Screen` uses, and so a `WebKitScreen` plays by the same code.
"""

import os
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import urljoin

from PIL import ImageGrab
from selenium import webdriver
from selenium.common.exceptions import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests import programs
from tests.browser.screens import IMPATIENCE, PHONE, TAPPED, Screen
from tests.cluster.services import wait_until

LARGEST_WINDOW = (1600, 1200)
# Without this, the toolbar keeps the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"


class WebKitScreen(Screen):
    """Starts a browser of its own, which `close()` or the end of a `with` block stops."""

    def __init__(self, server, size=PHONE, *, steps="skipped", **options):
        impatience = "" if steps == "watched" else IMPATIENCE % TAPPED[steps]
        self.page = WebKitPage(server.url, _KEEP_ERRORS + impatience, **options)
        self.turns = count()
        try:
            self.resize(size)
        except BaseException:
            self.close()
            raise

    @property
    def errors(self):
        """Those since each page was first looked at. An earlier one leaves it unscripted."""
        return self.evaluate("sessionStorage.errors ?? ''").splitlines()

    def evaluate(self, script, argument=None):
        return self.page.evaluate(script, argument)

    def screenshot(self, path=None):
        return self.page.screenshot(path)

    def tap(self, name):
        self.page.mouse.click(*wait_until(lambda: self.evaluate(_NAMED, name)))
        return self

    def prefer(self, **preferences):
        assert self.evaluate(_PREFER, preferences)
        return self

    def close(self):
        self.page.close()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()


class WebKitPage:
    """The options have Playwright's names. The scale must be whole."""

    def __init__(
        self,
        base_url,
        init_script="",
        *,
        color_scheme="light",
        reduced_motion="no-preference",
        device_scale_factor=1,
    ):
        self.base_url, self.init_script, self.scale = base_url, init_script, device_scale_factor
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
        self.mouse = WebKitMouse(self.driver)

    def _start_browser(self):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = programs.webkit_browser()
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(programs.webkit_driver(), env=self.environment)
        return webdriver.WebKitGTK(options, service)

    @property
    def url(self):
        return self.driver.current_url

    def goto(self, path):
        self.driver.get(urljoin(self.base_url, path))

    def reload(self):
        self.driver.refresh()

    @contextmanager
    def expect_navigation(self):
        self.evaluate("window.leaving = true")
        yield
        self.wait_for_function("!window.leaving && document.readyState === 'complete'")

    def evaluate(self, script, argument=None):
        """The value of an expression, or of a function called with the argument.

        WebDriver cannot run a script as a page loads, so the first call in a page does.
        """
        return self.driver.execute_script(
            f"""if (!window.initialised) {{ window.initialised = true; {self.init_script} }}
            const value = (\n{script.strip().removesuffix(";")}\n);
            return typeof value === "function" ? value(arguments[0]) : value;""",
            argument,
        )

    def wait_for_function(self, script, arg=None):
        def holds():
            try:
                return self.evaluate(script, arg)
            except JavascriptException as error:
                if "unloaded" not in error.msg:
                    raise

        return wait_until(holds)

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def locator(self, selector):
        return WebKitLocator(self, selector)

    def get_attribute(self, selector, name):
        return self.locator(selector).evaluate("(each, name) => each.getAttribute(name)", name)

    def text_content(self, selector):
        return self.locator(selector).evaluate("each => each.textContent")

    def is_visible(self, selector):
        return self.locator(selector).is_visible()

    def set_viewport_size(self, size):
        wanted = [size["width"], size["height"]]
        window = self.driver.get_window_size()
        self.toolbar = window["height"] - self.evaluate("innerHeight")
        if wanted != self.evaluate(_VIEWPORT):
            self.driver.set_window_size(wanted[0], wanted[1] + self.toolbar)
            wait_until(lambda: self.evaluate(_VIEWPORT) == wanted)

    def screenshot(self, path=None):
        """A Pillow image, read from the X screen: WebKit's own can hang after a resize."""
        width, height = self.evaluate(_PAINTED)
        box = [self.scale * edge for edge in (0, self.toolbar, width, self.toolbar + height)]
        image = ImageGrab.grab(box, xdisplay=self.display)
        if path:
            image.save(path)
        return image


class WebKitLocator:
    """Takes plain CSS selectors only."""

    def __init__(self, page, selector):
        self.page, self.selector = page, selector

    def evaluate_all(self, function, argument=None):
        script = f"([selector, arg]) => ({function})([...document.querySelectorAll(selector)], arg)"
        return self.page.evaluate(script, [self.selector, argument])

    def evaluate(self, function, argument=None):
        return self.evaluate_all(f"([first], arg) => ({function})(first, arg)", argument)

    def count(self):
        return self.evaluate_all("all => all.length")

    def is_visible(self):
        return self.page.evaluate(_VISIBLE, self.selector)

    def wait_for(self):
        self.page.wait_for_function(_VISIBLE, self.selector)


class WebKitMouse:
    def __init__(self, driver):
        self.driver = driver

    def move(self, x, y):
        self._at(x, y).perform()

    def click(self, x, y):
        actions = self._at(x, y)
        actions.pointer_action.click()
        actions.perform()

    def _at(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y)
        return actions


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


_KEEP_ERRORS = """{
  const keep = error => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`; };
  console.error = keep;
  addEventListener("error", event => keep(event.message));
  addEventListener("unhandledrejection", event => keep(event.reason));
  addEventListener("securitypolicyviolation", event => keep(event.violatedDirective));
}"""
_VIEWPORT = "[innerWidth, innerHeight]"
_PAINTED = """async () => {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return [innerWidth, innerHeight];
}"""
_VISIBLE = """selector => [...document.querySelectorAll(selector)].some(
  each => each.checkVisibility({visibilityProperty: true})
)"""
_NAMED = """name => {
  const named = [...document.querySelectorAll("a[href], button")].find(each =>
    each.checkVisibility({visibilityProperty: true})
    && (each.ariaLabel ?? each.innerText).trim() === name);
  named?.scrollIntoView({block: "nearest"});
  const box = named?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_PREFER = """async preferences => {
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const headers = {"X-CSRFToken": token, Accept: "application/json"};
  const body = new URLSearchParams(preferences);
  const post = async url => (await fetch(url, {method: "POST", headers, body})).ok;
  return await post("/settings/") && await post("/settings/tips/");
}"""
