"""Who is waiting for a player, and so sits on their bank."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from games.families.summaries import Summary
from games.players.models import Player
from games.tables.live import presence
from games.tables.models import Seat
from games.tables.play.kinds import Kind
from games.tables.wording.naming import name_shown

FORGOTTEN_AFTER = timedelta(days=14)
"""A game left for this long stops calling, and waits under Carry on."""
GAMES_LOOKED_AT = 20
WITH_OTHER_PEOPLE = [kind for kind in Kind if kind.abilities.shows_presence]


@dataclass(frozen=True, slots=True)
class Caller:
    name: str
    face: str
    is_here: bool
    your_turn: bool = False
    has_turn: bool = False
    token: str = ""
    """Of the table at which the player already has a seat."""
    in_lobby: bool = False
    summary: Summary | None = None
    """Of the family at whose table they wait, where the player has yet to sit."""

    @property
    def url(self) -> str:
        return reverse("table", args=[self.token])


def company_of(player: Player) -> list[Caller]:
    """Everyone else in the player's unfinished games, with the latest game first."""
    own = Seat.objects.filter(
        player=player,
        books=None,
        game__table__kind__in=WITH_OTHER_PEOPLE,
        game__table__changed_at__gt=timezone.now() - FORGOTTEN_AFTER,
    )
    games = own.order_by("-game__table__changed_at").values("game")[:GAMES_LOOKED_AT]
    seats = list(
        Seat.objects.filter(game__in=games, player__isnull=False, left=False)
        .order_by("-game__table__changed_at", "number")
        .values_list(
            *("player", "number", "name", "name_key", "face", "game__turn"),
            *("game__started_at", "game__table", "game__table__token"),
            named=True,
        )
    )
    due = {s.game__table for s in seats if (s.player, s.number) == (player.pk, s.game__turn)}
    others = [seat for seat in seats if seat.player != player.pk]
    here = presence.here_among((s.game__table, s.player) for s in others) if others else set()
    return [
        Caller(
            name=name_shown(seat.name, seat.name_key, seat.face),
            face=seat.face,
            is_here=(seat.game__table, seat.player) in here,
            your_turn=seat.game__table in due,
            has_turn=seat.number == seat.game__turn,
            token=seat.game__table__token,
            in_lobby=seat.game__started_at is None,
        )
        for seat in others
    ]


def first_caller(company: Iterable[Caller], families: Iterable[Summary]) -> Caller | None:
    """Someone who is at a table now comes before a turn that can wait."""
    in_families = [
        Caller(each.waiting[0].name, each.waiting[0].face, is_here=True, summary=each)
        for each in families
        if each.waiting and not each.mid_game
    ]
    calling = [*in_families, *(each for each in company if each.is_here or each.your_turn)]
    return min(calling, key=lambda each: (not each.is_here, not each.your_turn), default=None)
