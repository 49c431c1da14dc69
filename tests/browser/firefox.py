"""A person at real Firefox, driven over WebDriver BiDi, which needs no other program."""

import json
import os
import re
import subprocess
import tempfile
from base64 import b64decode
from contextlib import ExitStack
from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image
from websockets.sync.client import connect

from tests import programs
from tests.browser.driven import DrivenPage, DrivenScreen, PageLeftError
from tests.cluster.services import wait_until

SECONDS_TO_ANSWER = 60


class FirefoxPage(DrivenPage):
    def __init__(self, base_url, init_script):
        super().__init__(base_url, init_script)
        self.ids = count(1)
        with ExitStack() as stack:
            home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="gofish-firefox-")))
            log = home / "log"
            options = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0"]
            browser = subprocess.Popen(
                [programs.firefox(), *options],
                env=os.environ | {"HOME": str(home)},
                stdout=subprocess.DEVNULL,
                stderr=stack.enter_context(log.open("w")),
            )
            stack.enter_context(browser)
            stack.callback(browser.terminate)
            address = wait_until(lambda: re.search(r"ws://127\.0\.0\.1:\d+(?=\n)", log.read_text()))
            self.socket = stack.enter_context(
                connect(f"{address[0]}/session", proxy=None, max_size=None)
            )
            self._send("session.new", capabilities={})
            self.tab = self._send("browsingContext.create", type="tab")["context"]
            self.close = stack.pop_all().close

    def _send(self, method, **parameters):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": parameters}))
        answer = json.loads(self.socket.recv(SECONDS_TO_ANSWER))
        if re.search("destroyed|discarded|no longer exists", answer.get("message", "")):
            raise PageLeftError
        assert answer["type"] == "success", answer
        return answer["result"]

    def navigate(self, url):
        self._send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def run(self, expression):
        outcome = self._send(
            "script.evaluate",
            expression=expression,
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return outcome["result"]["value"]

    def perform(self, actions):
        self._send("input.performActions", context=self.tab, actions=actions)

    def set_viewport_size(self, size):
        self._send("browsingContext.setViewport", context=self.tab, viewport=size)

    def grab(self):
        picture = self._send("browsingContext.captureScreenshot", context=self.tab)
        return Image.open(BytesIO(b64decode(picture["data"])))


class FirefoxScreen(DrivenScreen):
    page_class = FirefoxPage
