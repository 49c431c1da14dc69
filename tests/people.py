"""A person with scripts off: they read real pages and send the forms on them."""

import re
from functools import cached_property

from bs4 import BeautifulSoup
from django.test import Client, TestCase
from lxml import etree

from games.players.devices import DEVICE_KEY, PLAYER_KEY
from games.players.identity import viewer_for_cookie
from games.players.models import Device, Player, Way
from games.players.sessions import SessionStore, own_key
from games.tables.storage import store
from tests.forms import filled_in, form_fields


class Person:
    def __init__(self):
        self.client = Client(enforce_csrf_checks=True)

    def get(self, url, **query):
        return self._read(self.client.get(url, query or None, follow=True), url)

    def another_tab(self):
        other = Person()
        other.client = self.client
        return other

    def reload(self):
        return self.get(self.url)

    def post(self, url, **fields):
        """Send fields that no form on the page need offer."""
        token = self.client.cookies["gofish_csrf"].value
        return self._post(url, {"csrfmiddlewaretoken": token} | fields)

    def submit(self, selector, **fields):
        form = self._form(selector)
        assert form, f"no {selector} in: {self.text}"
        action, defaults = form
        if "csrfmiddlewaretoken" not in defaults and not self.page.select_one(selector).get(
            "method"
        ):
            return self.get(action, **defaults | fields)
        return self._post(action, defaults | fields)

    def act(self, do, **fields):
        return self.post(f"/t/{self.token}/act/", **{"do": do, "version": self.version} | fields)

    def play_computer(self, **choices):
        return self.get("/").submit("form#new-game", **choices)

    def host(self, **choices):
        return self.get("/friends/").submit("form#new-table", **choices)

    def sit(self, url, **choices):
        return self.get(url).submit("form#sit", **choices)

    def move(self):
        """Any legal move. It changes from move to move, so that no game goes round in circles."""
        if self.phase == "fish":
            return self.submit("form#fish")
        seats = self._tree.xpath("//*[not(@data-you or @data-cards='0')]/@data-seat")
        faces = self._tree.xpath("//input[@name='rank']/@value", smart_strings=False)
        target = str(seats[self.version // 3 % len(seats)])
        return self.submit("form#ask", rank=faces[self.version % len(faces)], target=target)

    def finish(self):
        finish_together(self)
        return self

    @cached_property
    def page(self):
        return BeautifulSoup(self.response.content.decode(), "lxml")

    @property
    def text(self):
        shown = "//body//text()[not(ancestor::script or ancestor::style or ancestor::template)]"
        return " ".join("".join(self._tree.xpath(shown, smart_strings=False)).split())

    @property
    def phase(self):
        return self._table_attribute("data-phase")

    @property
    def version(self):
        return int(self._table_attribute("data-version"))

    @property
    def hand(self):
        return self._tree.xpath("//*[@id='hand']//*/@data-card", smart_strings=False)

    @property
    def token(self):
        return self.url.split("/")[2]

    @property
    def state(self):
        return store.load(self.token)

    @property
    def cookies(self):
        return {name: cookie.value for name, cookie in self.client.cookies.items()}

    @property
    def session(self):
        return SessionStore(own_key(self.cookies))

    @property
    def player(self):
        return Player.objects.get(pk=viewer_for_cookie(own_key(self.cookies)).player_id)

    @cached_property
    def _tree(self):
        """For what every move reads. It is made ten times as fast as `page`."""
        return etree.HTML(self.response.content.decode())

    def _form(self, selector):
        by_id = re.fullmatch(r"form#([\w-]+)", selector)
        if by_id and "page" not in vars(self):
            return filled_in(self.response.content.decode(), by_id[1])
        form = self.page.select_one(selector)
        return form and (form["action"], form_fields(form))

    def _table_attribute(self, name):
        """Without parsing the whole page, which is a fifth of the suite's time."""
        [tag] = re.findall(r'<[^<>]* id="table"[^<>]*>', self.response.content.decode())
        return re.search(f' {name}="([^"]*)"', tag)[1]

    def _post(self, url, fields):
        with TestCase.captureOnCommitCallbacks(execute=True):
            response = self.client.post(url, fields, follow=True)
        return self._read(response, url)

    def _read(self, response, url):
        self.response, self.status = response, response.status_code
        self.url = response.redirect_chain[-1][0] if response.redirect_chain else url
        for parsed in ("page", "_tree"):
            vars(self).pop(parsed, None)
        return self


def put_on_device(client, *players):
    """As if they had been made in this browser. The first is playing."""
    device, session = Device.objects.create(), client.session
    for player in players:
        device.accesses.create(player=player, way=Way.MADE)
    session.update({DEVICE_KEY: str(device.pk), PLAYER_KEY: players[0].pk})
    session.save()


def finish_together(*people):
    for _ in range(1000):
        for person in people:
            person.reload()
            while person.phase in ("ask", "fish"):
                person.move()
        if all(person.phase == "over" for person in people):
            return
    raise AssertionError("the game never ended")
