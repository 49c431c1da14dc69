"""Who is at a family's tables just now. It takes two queries, however many they are."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from games.families.models import Family, FamilyTable
from games.families.tables import MOST_IN_USE
from games.tables.live import presence
from games.tables.models import Seat
from games.tables.play.presence import HOST_AWAY_LIMIT
from games.tables.wording.naming import name_shown

SITTER = ("player", "name", "name_key", "face", "number", "game__turn")
SHORT_PAUSE = timedelta(seconds=HOST_AWAY_LIMIT)
"""Phones sleep, and people step out to send the link."""
LONG_PAUSE = timedelta(days=1)
"""Turns may be taken across a day. Then a fresh game is offered, and the old is under Carry on."""


class Sitter(NamedTuple):
    player_id: int
    name: str
    face: str
    here: bool
    has_turn: bool = False


@dataclass(frozen=True, slots=True)
class TableGlimpse:
    id: int
    token: str
    closed: bool
    changed_at: datetime
    started_at: datetime | None
    finished_at: datetime | None
    people: list[Sitter] = field(default_factory=list)

    @property
    def in_lobby(self) -> bool:
        return self.started_at is None

    @property
    def in_play(self) -> bool:
        return not self.in_lobby and self.finished_at is None

    @property
    def present(self) -> list[Sitter]:
        return [each for each in self.people if each.here]

    def used_within(self, pause: timedelta) -> bool:
        return bool(self.present) or timezone.now() - self.changed_at < pause

    def seats(self, player_id: int) -> bool:
        return any(each.player_id == player_id for each in self.people)

    def is_spent(self, player_id: int) -> bool:
        """A closed table is used only for the game that others there have begun or gathered for."""
        others = any(each.player_id != player_id for each in self.present)
        return self.closed and not self.in_play and not (self.in_lobby and others)

    def awaits(self, player_id: int) -> bool:
        """They are in the middle of this game."""
        return self.in_play and self.seats(player_id) and self.used_within(LONG_PAUSE)


def glimpses(families: Iterable[Family]) -> defaultdict[int, list[TableGlimpse]]:
    """Each family's latest tables, by its key."""
    latest = Window(RowNumber(), partition_by="family", order_by=("-table__changed_at", "-pk"))
    kept = FamilyTable.objects.filter(family__in=list(families)).exclude(table__game=None)
    ranked = kept.annotate(place=latest)
    rows = ranked.filter(place__lte=MOST_IN_USE).values_list(
        *("place", "family", "table__game", "table", "table__token", "closed"),
        *("table__changed_at", "table__game__started_at", "table__game__finished_at"),
    )
    by_family, by_game = defaultdict(list), {}
    for _place, family, game, *columns in sorted(rows, key=lambda row: row[0]):
        by_game[game] = TableGlimpse(*columns)
        by_family[family].append(by_game[game])
    seated = Seat.objects.filter(game__in=[0, *by_game], player__isnull=False, left=False)
    seats = list(seated.order_by("number").values_list("game", "game__table", *SITTER))
    here = presence.here_among((table, player) for _game, table, player, *_looks in seats)
    in_doubt = bool(seats) and presence.is_in_doubt()
    for game, table, player, name, name_key, face, number, turn in seats:
        shown = name_shown(name, name_key, face)
        likely = in_doubt and timezone.now() - by_game[game].changed_at < SHORT_PAUSE
        is_here = likely or (table, player) in here
        by_game[game].people.append(Sitter(player, shown, face, is_here, number == turn))
    return by_family
