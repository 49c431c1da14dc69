"""A player's unfinished games, as Your games lists them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, tzinfo

from django.core.paginator import Page, Paginator
from django.utils import timezone

from games.players.models import Player
from games.tables.models import Seat
from games.tables.storage.queries import Waiting, described, unfinished_seats
from games.tables.wording.rules import books_counted, rules_name
from gofish_site.accounts.discarding import discardable

GAMES_A_PAGE = 10


@dataclass(frozen=True, slots=True)
class Unfinished:
    game: Waiting
    day: date
    """Of its last move, in the player's own time zone."""
    rules: str
    books: str
    best_rival: int
    may_discard: bool


def page_of(
    player: Player, page_number: str | None, zone: tzinfo
) -> tuple[Page[Seat], list[Unfinished]]:
    """A page that does not exist gives the nearest that does."""
    page = Paginator(unfinished_seats(player), GAMES_A_PAGE).get_page(page_number)
    return page, _rows(player, page, zone)


def one(player: Player, game_id: int, zone: tzinfo) -> Unfinished | None:
    return next(iter(_rows(player, unfinished_seats(player).filter(game=game_id), zone)), None)


def _rows(player: Player, seats: Iterable[Seat], zone: tzinfo) -> list[Unfinished]:
    games = described(seats)
    listed = discardable(player).filter(pk__in=[game.game_id for game in games])
    may_discard = set(listed.values_list("pk", flat=True))
    return [
        Unfinished(
            game=game,
            day=timezone.localdate(game.changed_at, zone),
            rules=rules_name(game.rules) if game.rules else "",
            books=books_counted(game.score[0], game.rules.pairs)
            if game.score and game.rules
            else "",
            best_rival=game.score[1] if game.score else 0,
            may_discard=game.game_id in may_discard,
        )
        for game in games
    ]
