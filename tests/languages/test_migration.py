"""Names and titles that were stored before they had keys."""

from importlib import import_module

import pytest
from django.apps import apps

from games.players.models import Player
from games.tables.models import Game, Seat, Table

pytestmark = pytest.mark.django_db

add_keys = import_module("games.tables.migrations.0004_keys").add_keys

SEATS = [
    # The name, the face, what its player has typed (None if it has no player), and the key.
    ("Sunny Fox", "fox", "", "sunny fox"),
    ("Sunny Fox 2", "fox", "", "sunny fox"),
    ("Sunny Piglet", "pig", "", "sunny pig"),
    ("Sunny Fox", "fox", "Renamed since", "sunny fox"),
    ("Brave Owl", "owl", "Brave Owl", ""),
    ("Brave Owl 2", "owl", "Brave Owl", ""),
    ("Brave Owl", "fox", "Renamed since", ""),
    ("Nana", "fox", "Nana", ""),
    ("Someone", "fox", None, "someone"),
    ("Someone 2", "bear", None, "someone"),
    ("Someone", "fox", "Someone", ""),
    ("Wren", "wren", None, ""),
]
TITLES = {
    "Daily Deal 12": "daily 12",
    "Practice: deal 3": "practice 3",
    "Our Daily Deal 1": "",
    "": "",
}


def test_made_up_names_and_titles_get_keys_and_typed_ones_do_not():
    tables = [Table.objects.create(token=f"t{n}", title=each) for n, each in enumerate(TITLES)]
    game = Game.objects.create(table=tables[0], number=1, seat_count=2, rules={})
    for number, (name, face, typed, _) in enumerate(SEATS):
        player = None if typed is None else Player.objects.create(typed_name=typed)
        Seat.objects.create(game=game, number=number, name=name, face=face, player=player)
    add_keys(apps, None)
    assert dict(Table.objects.values_list("title", "title_key")) == TITLES
    stored = Seat.objects.order_by("number").values_list("name", "name_key")
    assert list(stored) == [(name, key) for name, _, _, key in SEATS]
