"""Each game takes the next handful of its pack, as the pack now stands."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from games.packs import library
from games.packs.handfuls import LOOK_BACK, handful
from games.packs.pack import Pack
from games.tables.models import Game, Seat
from games.tables.play import turns
from games.tables.play.state import Setup, TableState


def dealt(state: TableState) -> TableState:
    """`turns.dealt`, for a lobby or a rematch."""
    people = [seat.player_id for seat in state.people]
    return turns.dealt(replace(state, setup=with_next_handful(state.setup, people, state.id)))


def with_next_handful(setup: Setup, people: Iterable[int | None], table_id: int = 0) -> Setup:
    """It follows what these players, and this table, were dealt. A pack that is gone stays."""
    if setup.pack.standard or not (whole := library.find(setup.pack.key)):
        return setup
    return setup.with_pack(handful(whole, dealt_before(whole.key, people, table_id)))


def dealt_before(key: str, people: Iterable[int | None], table_id: int = 0) -> list[Pack]:
    """The recent handfuls of one pack, with the latest last."""
    games = Game.objects.filter(pack__contains=f'"{key}"', started_at__isnull=False)
    latest = games.order_by("-pk").values_list("pk", "pack")
    theirs = Seat.real().filter(player__in=list(people)).values("game")
    # Two queries, because each can then use an index.
    texts = dict(latest.filter(pk__in=theirs)[:LOOK_BACK])
    texts |= dict(latest.filter(table=table_id)[:LOOK_BACK])
    packs = []
    for game_id in sorted(texts):
        with suppress(ValueError, TypeError, LookupError):
            packs.append(Pack.from_text(texts[game_id]))
    return [pack for pack in packs if pack.key == key]
