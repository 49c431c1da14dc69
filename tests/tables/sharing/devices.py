"""Shared devices for tests, with known hands."""

from games.players.models import Player
from games.tables.links import table_url
from games.tables.operations.commit import change_table
from games.tables.operations.create import open_table
from games.tables.play import turns
from games.tables.play.state import Options, Setup
from tests.people import Person
from tests.positions import stacked_deck

THREE_HANDS = ("7 7 7 K 2 3 4", "7 9 9 5 5 6 Q", "8 8 A A 2 3 Q")


def together(*names, **choices):
    return Person().get("/together/").submit("form#together", name=list(names), **choices)


def key_of(name):
    return Player.objects.get(typed_name=name).pk


def ann_and_bo(pond="J 10"):
    """On one tablet, with the curtain down before Ann's turn."""
    tablet = together("Ann", "Bo")
    ann, bo = Player.objects.order_by("pk")
    deck = stacked_deck(*THREE_HANDS[:2], pond=pond)
    return tablet.get(
        table_url(open_table(ann, Setup(), Options(), deck=deck, secret="s", beside=[bo]))
    )


def tablet_and_phone():
    """Ann and Bo on the tablet, and Gran far away."""
    tablet = Person().host(name="Ann", players=3).submit("form#add-seat", name="Bo")
    phone = Person().sit(tablet.url, name="Gran")
    deck = stacked_deck(*THREE_HANDS, pond="J 10 4")
    change_table(tablet.token, lambda state: turns.dealt(state, deck, "s"))
    return tablet.reload(), phone.reload()


def miss(device, rank, target):
    """A whole turn from behind the curtain: a question, and a draw that is not lucky."""
    device.reload().submit("form#reveal").submit("form#ask", rank=rank, target=target)
    return device.submit("form#fish")


def holder(device):
    own = device.page.select_one("[data-you] [data-name]")
    return own and own.text
