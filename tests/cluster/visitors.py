"""Someone at a real server, who keeps in touch with a table as the page's script does."""

import json
import ssl
import time
from contextlib import suppress
from itertools import count

import requests
from bs4 import BeautifulSoup
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.forms import form_fields
from tests.load.following import Follower

PATIENCE = 20
SOCKET_PATIENCE = 1


class Visitor:
    def __init__(self, url, *, certificate=None, heartbeat=0.5):
        self.url, self.certificate, self.heartbeat = url, certificate, heartbeat
        self.http = requests.Session()
        self.http.trust_env = False
        self.http.verify = certificate or True
        self.http.headers["Origin"] = url
        self.socket, self.ids, self.looked_at = None, count(1), time.monotonic()
        self.screen = Follower()
        self.shown = {}
        """The hand that was on show, by stage and step."""
        self.sent = {}
        """Each move that was sent, by stage and step."""
        self.notices = {}

    def get(self, path, **options):
        return self._read(self.http.get(self.url + path, timeout=PATIENCE, **options))

    def post(self, path, fields, **options):
        fields = fields | {"csrfmiddlewaretoken": self.http.cookies["gofish_csrf"]}
        return self.http.post(self.url + path, fields, timeout=PATIENCE, **options)

    def submit(self, selector, **fields):
        form = self.page.select_one(selector)
        assert form, f"no {selector} in: {self.page.get_text()}"
        return self._read(self.post(form["action"], form_fields(form) | fields))

    def play_computer(self, **choices):
        return self.get("/").submit("form#new-game", **choices).follow()

    def record_url(self):
        """Of the game that has just ended, from the ending or else from the look back."""
        if not self.get(self.table).page.select("a#record"):
            self.get(self.page.select_one("a#look-back")["href"])
        return self.page.select_one("a#record")["href"]

    def move_to(self, server):
        self.url = self.http.headers["Origin"] = server.url
        return self

    def follow(self):
        """Keep in touch with the table whose page is open."""
        self.hang_up()
        self.table, self.screen, self.shown, self.sent = self.path, Follower(), {}, {}
        assert self.table.startswith("/t/"), self.page.get_text()
        self.keep_in_touch()
        return self

    def open_socket(self, **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return connect(
            f"{self.url.replace('http', 'ws', 1)}{self.table}socket/",
            origin=self.url,
            additional_headers={"Cookie": cookies} | options.pop("headers", {}),
            ssl=ssl.create_default_context(cafile=self.certificate) if self.certificate else None,
            proxy=None,
            ping_interval=None,
            close_timeout=0.1,
            **options,
        ).__enter__()

    def hang_up(self):
        if self.socket:
            self.socket.close()
        self.socket = None

    def keep_in_touch(self):
        if not self.socket:
            with suppress(OSError, WebSocketException):
                self.socket = self.open_socket()
            self.send(do="sync")
        elif time.monotonic() - self.looked_at > self.heartbeat:
            self.looked_at = time.monotonic()
            self.send(do="beat")
        else:
            try:
                while self.socket:
                    self._hear(json.loads(self.socket.recv(0)))
            except TimeoutError:
                pass
            except WebSocketException:
                self.hang_up()

    def take_turn(self):
        """Whether a move was both due and answered."""
        if not (move := self.screen.move()):
            return False
        self.sent[self.screen.stage, self.screen.step] = move
        return self.send(**move) is not None

    def finish(self):
        while self.screen.phase != "over":
            assert self.take_turn()
        return self

    def send(self, **fields):
        """By socket, or else over HTTP. The answer, or None if there was none."""
        message = self.screen.position() | fields | {"id": next(self.ids)}
        version = self.screen.version
        answer = self._over_socket(message) or self._over_http(message)
        if answer:
            assert answer.get("version", version) >= version, "a move that was shown is lost"
            self._hear(answer)
        return answer

    def _over_socket(self, message):
        if not self.socket:
            return None
        try:
            self.socket.send(json.dumps(message))
            while self.socket:
                update = json.loads(self.socket.recv(SOCKET_PATIENCE))
                if update.get("reply") == message["id"]:
                    return update
                self._hear(update, ask_again=False)
        except (OSError, WebSocketException):
            self.hang_up()
        return None

    def _over_http(self, message):
        as_script = {"headers": {"Accept": "application/json"}}
        try:
            if message["do"] in ("sync", "beat"):
                news = f"{self.url}{self.table}news/"
                response = self.http.get(news, params=message, timeout=PATIENCE, **as_script)
            else:
                response = self.post(f"{self.table}act/", message, **as_script)
            assert response.status_code in (200, 429, 502, 503), response.status_code
            return response.json() if response.status_code < 500 else None
        except requests.RequestException:
            return None

    def _hear(self, update, ask_again=True):
        self.notices = update.get("notices") or self.notices
        if not self.screen.hear(update):
            if ask_again:
                self.send(do="sync")
        elif self.screen.parts:
            moment = self.screen.stage, self.screen.step
            assert self.shown.setdefault(moment, self.screen.hand) == self.screen.hand

    def _read(self, response):
        self.response, self.status = response, response.status_code
        self.path = response.url.removeprefix(self.url)
        self.page = BeautifulSoup(response.content, "lxml")
        return self


def seat_together(host, *guests, **choices):
    """A friends' table with its cards dealt."""
    host.get("/friends/").submit("form#new-table", **{"players": 1 + len(guests)} | choices)
    for guest in guests:
        guest.get(host.path).submit("form#sit")
    host.get(host.path).submit("form#start")
    return [visitor.follow() for visitor in (host, *guests)]
