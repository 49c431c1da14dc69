"""A person at a browser that Playwright cannot drive, because it is not Playwright's own build.

A `DrivenPage` answers to the part of Playwright's `Page` that `Screen` uses, so that every browser
is played by the same code.
"""

import json
import time
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress
from itertools import count
from urllib.parse import urljoin

from tests.browser.screens import PHONE, Screen, manner_of
from tests.cluster.services import wait_until


class PageLeftError(Exception):
    """The browser went on to another page while a script ran."""


class DrivenScreen(Screen):
    """Starts a browser of its own, which `close()` or the end of a `with` block stops."""

    page_class = None

    def __init__(self, server, size=PHONE, *, steps="skipped", **options):
        self.page = self.page_class(server.url, _KEEP_ERRORS + manner_of(steps), **options)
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

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        return self

    def tap(self, name):
        self.page.mouse.click(*wait_until(lambda: self.evaluate(_NAMED, name)))
        return self

    def play_computer(self, **choices):
        with self.open().page.expect_navigation():
            self.evaluate(_SUBMIT, ["#new-game", choices])
        return self.at_table()

    def deal(self, **choices):
        return self.play_computer(**choices).token

    def prefer(self, **preferences):
        assert self.evaluate(_PREFER, preferences)
        return self

    def close(self):
        self.page.close()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()


class DrivenPage(ABC):
    def __init__(self, base_url, init_script):
        self.base_url, self.init_script = base_url, init_script
        self.mouse = DrivenMouse(self)

    @abstractmethod
    def navigate(self, url):
        """Returns once the page has loaded."""

    @abstractmethod
    def run(self, expression):
        """The string that the expression promises."""

    @abstractmethod
    def perform(self, actions):
        """Takes the input actions of the WebDriver standard."""

    @abstractmethod
    def set_viewport_size(self, size): ...

    @abstractmethod
    def grab(self):
        """The viewport, as a Pillow image."""

    @property
    def url(self):
        return self.evaluate("location.href")

    def goto(self, path):
        self.navigate(urljoin(self.base_url, path))

    def reload(self):
        with self.expect_navigation():
            self.evaluate("location.reload()")

    def screenshot(self, path=None):
        self.evaluate(_PAINTED)
        image = self.grab()
        if path:
            image.save(path)
        return image

    @contextmanager
    def expect_navigation(self):
        self.evaluate("window.leaving = true")
        yield
        self.wait_for_function("!window.leaving && document.readyState === 'complete'")

    def evaluate(self, script, argument=None):
        """The value of an expression, or of a function called with the argument.

        WebDriver cannot run a script as a page loads, so the first call after that does.
        """
        function = f"""async argument => {{
          if (!window.initialised && document.readyState === "complete") {{
            window.initialised = true;
            {self.init_script}
          }}
          const value = (\n{script.strip().removesuffix(";")}\n);
          return JSON.stringify([await (value instanceof Function ? value(argument) : value)]);
        }}"""
        return json.loads(self.run(f"({function})({json.dumps(argument)})"))[0]

    def wait_for_function(self, script, arg=None):
        def holds():
            with suppress(PageLeftError):
                return self.evaluate(script, arg)

        return wait_until(holds)

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def locator(self, selector):
        return DrivenLocator(self, selector)

    def get_attribute(self, selector, name):
        return self.locator(selector).evaluate("(each, name) => each.getAttribute(name)", name)

    def text_content(self, selector):
        return self.locator(selector).evaluate("each => each.textContent")

    def is_visible(self, selector):
        return self.locator(selector).is_visible()


class DrivenLocator:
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


class DrivenMouse:
    def __init__(self, page):
        self.page = page

    def move(self, x, y, *then):
        actions = [{"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0}, *then]
        self.page.perform([{"type": "pointer", "id": "mouse", "actions": actions}])

    def click(self, x, y):
        self.move(x, y, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0})


_KEEP_ERRORS = """{
  const keep = error => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`; };
  console.error = keep;
  addEventListener("error", event => keep(event.message));
  addEventListener("unhandledrejection", event => keep(event.reason));
  addEventListener("securitypolicyviolation", event => keep(event.violatedDirective));
}"""
_SUBMIT = """([selector, choices]) => {
  const form = document.querySelector(selector);
  if (choices.rule) choices.preset = "ours";
  for (const [name, values] of Object.entries(choices)) {
    form.querySelectorAll(`input[name=${name}]`).forEach(field => field.remove());
    for (const value of [values].flat()) {
      form.append(Object.assign(document.createElement("input"), {type: "hidden", name, value}));
    }
  }
  form.submit();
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
_PAINTED = """async () => {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}"""
