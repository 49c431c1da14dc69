"""People with and without accounts, and the games they have been playing."""

from dataclasses import replace

from django.test import TestCase

from games.players.identity import viewer_for_cookie
from games.players.models import Player
from games.players.sessions import own_key
from games.tables.models import Game
from games.tables.operations.commit import change_table
from games.tables.operations.create import open_table
from games.tables.play import seating, turns
from games.tables.play.kinds import Kind
from games.tables.play.state import Options, Setup
from games.tables.storage import store
from tests.people import Person

PASSWORD = "three green frogs"
NEW_PASSWORD = "one slow turtle"


class Member(Person):
    def arrive(self, name=""):
        return self.get("/me/").submit("form#your-name", name=name)

    def add(self, *names):
        for name in names:
            self.get("/players/").submit("form#add-player", name=name)
        return self

    def switch_to(self, name):
        return self.get("/players/").submit("form#switch-player", player=self.key_of(name))

    def remove(self, name, **fields):
        return self.get(f"/players/{self.key_of(name)}/remove/").submit("form#erase", **fields)

    def key_of(self, name):
        return self.another_tab().faces[name]

    def another_tab(self):
        other = Member()
        other.client = self.client
        return other

    def sign_up(self, username="robin", password=PASSWORD):
        self.get("/account/signup/")
        self.submit("form#signup", username=username, password1=password, password2=password)
        self.code = self.code_shown
        return self

    def sign_in(self, username="robin", password=PASSWORD, **query):
        self.get("/account/login/", **query)
        return self.submit("form#login", username=username, password=password)

    def sign_in_as_the_same(self):
        return self.sign_in().submit("form#same-person")

    def new_key(self):
        shown = self.another_tab().get("/players/key/").submit("form#new-key")
        return shown.page.select_one("[data-key]")["data-key"]

    def use_key(self, key):
        return self.get("/players/have-key/").submit("form#use-key", key=key)

    def remove_other_device(self):
        return self.get(self.other_device).submit("form#remove-device")

    def sign_out(self):
        return self.get("/me/").submit("form#logout")

    def recover(self, code, username="robin", password=NEW_PASSWORD):
        fields = {"username": username, "code": code, "password1": password, "password2": password}
        return self.get("/account/recover/").submit("form#recover", **fields)

    def erase(self, **fields):
        return self.get("/me/erase/").submit("form#erase", **fields)

    def download(self):
        return self.client.get("/me/download/").json()

    def twin(self):
        """Another browser with these cookies and this page: a thief, or a tap's other half."""
        other = Member()
        other.client.cookies.load({name: each.value for name, each in self.client.cookies.items()})
        other.page = self.page
        return other

    @property
    def code_shown(self):
        shown = self.page.select_one("[data-recovery-code]")
        return shown.text if shown else None

    @property
    def faces(self):
        """Each player's key by their name, as Who's playing shows them."""
        shown = self.get("/players/").page.select("[data-player]")
        return {face.bdi.text: int(face["data-player"]) for face in shown}

    @property
    def devices(self):
        """The address at which each of the present player's is removed."""
        return [link["href"] for link in self.get("/players/key/").page.select("[data-device] a")]

    @property
    def other_device(self):
        return self.get("/players/key/").page.select_one("[data-device]:not([aria-current]) a")[
            "href"
        ]

    @property
    def games(self):
        return [link["href"] for link in self.get("/me/").page.select("a[data-game]")]

    @property
    def signed_in(self):
        return self.get("/me/").page.select_one("form#logout") is not None

    @property
    def viewer(self):
        """Who a socket opened now would be."""
        return viewer_for_cookie(own_key(self.cookies))


def solo(member, **setup):
    return open_table(member.player, Setup(**{"level": "easy"} | setup), Options())


def lobby(host, *guests, seats=3):
    state = open_table(host.player, Setup(seats, level="easy"), Options(Kind.FRIENDS))
    for guest in guests:
        state = change(state, lambda present, guest=guest: seating.seated(present, guest.player))
    return state


def playing(host, *guests):
    return change(lobby(host, *guests), turns.dealt)


def finished(state):
    return change(state, turns.played_out)


def rematch(state):
    return change(state, lambda present: turns.dealt(turns.next_game(present)))


def sealed(state, until):
    return change(state, lambda now: replace(now, options=replace(now.options, sealed_until=until)))


def damaged(state):
    Game.objects.filter(pk=state.game_id).update(format=99)
    return state


def change(state, decide):
    with TestCase.captureOnCommitCallbacks():
        return change_table(state.token, decide)


def now(state):
    """That same game, as it is stored at present."""
    return store.load(state.token, state.number)


def exists(player):
    return Player.objects.filter(pk=player.pk).exists()
