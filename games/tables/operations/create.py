"""New tables."""

import secrets
from base64 import b32encode
from collections.abc import Sequence

from django.db import IntegrityError
from django.utils.crypto import salted_hmac

from games.engine.cards import Card
from games.players.models import Player
from games.tables.models import Table
from games.tables.play import seating, turns
from games.tables.play.presets import house_rules_in
from games.tables.play.state import Options, SeatState, Setup, TableState
from games.tables.storage import store

TOKEN_LENGTH = 24


def open_table(
    host: Player,
    setup: Setup,
    options: Options,
    *,
    once: str = "",
    deck: tuple[Card, ...] = (),
    secret: str = "",
    beside: Sequence[Player] = (),
) -> TableState:
    """A table with `host` in seat 0: in its lobby if it has one, and otherwise dealt.

    Those `beside` the host share their device, and take the next seats.
    Calls with the same host, setup and `once` share one table, so a double tap makes only one.
    """
    people = "+".join(str(player.pk) for player in (host, *beside))
    # Not the whole setup, since a second tap is given another handful of the same pack.
    house_rules = house_rules_in(setup.rules, setup.pack)
    chosen = setup.seats, setup.level, setup.company, setup.pack.key, house_rules
    token = token_for(f"{people}:{chosen}:{options.kind}", once)
    state = TableState(
        id=0,
        token=token,
        version=1,
        host_id=host.pk,
        options=options,
        game_id=None,
        number=1,
        setup=setup,
        seats=(SeatState.of(host, 0),),
    )
    for player in beside:
        state = seating.seated(state, player)
    if not options.abilities.has_lobby:
        state = turns.settled(turns.dealt(state, deck, secret))
    return store_once(state)


def store_once(state: TableState) -> TableState:
    """The new table, or the one that has its token already."""
    try:
        return store.create(state)
    except IntegrityError:
        if not Table.objects.filter(token=state.token).exists():
            raise
        return store.load(state.token)


def token_for(wish: str, once: str) -> str:
    """120 bits, in letters and digits that survive being pasted into a chat."""
    seed = f"{wish}:{once or secrets.token_hex()}"
    digest = salted_hmac("table token", seed, algorithm="sha256").digest()
    return b32encode(digest).decode().lower()[:TOKEN_LENGTH]
