"""A player's unfinished games, as Your games lists them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, tzinfo
from operator import itemgetter

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.utils import timezone

from games.engine.rules import CLASSIC, Rules
from games.packs.pack import Pack
from games.players.models import Player
from games.tables.models import Game, Seat
from games.tables.operations.delete import delete_game
from games.tables.play.kinds import KINDS_WITH_GUESTS
from games.tables.play.presets import LITTLE_ONES
from games.tables.storage.queries import Waiting, described, unfinished_seats
from games.tables.wording.rules import rules_described, rules_name

GAMES_A_PAGE = 10


@dataclass(frozen=True, slots=True)
class Unfinished:
    game: Waiting
    day: date
    """Of its last move, in the player's own time zone."""
    rules: list[str]
    rival: tuple[str, int] | None
    """The name and books of whichever of the others has the most."""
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
    listed = _discardable(player).filter(pk__in=[game.game_id for game in games])
    may_discard = set(listed.values_list("pk", flat=True))
    return [
        Unfinished(
            game=game,
            day=timezone.localdate(game.changed_at, zone),
            rules=_rules_in_force(game.rules, game.pack),
            rival=_best_rival(game),
            may_discard=game.game_id in may_discard,
        )
        for game in games
    ]


def _rules_in_force(rules: Rules | None, pack: Pack) -> list[str]:
    if not rules:
        return []
    if rules in (CLASSIC, LITTLE_ONES) or not pack.standard:
        return [rules_name(rules, pack)]
    return [str(rule.name) for rule in rules_described(rules)]


def _best_rival(game: Waiting) -> tuple[str, int] | None:
    names = (name for name, _face in game.others)
    return max(zip(names, game.books[1:], strict=False), key=itemgetter(1), default=None)


def discard(player: Player, game_id: int) -> bool:
    """Throws away an unfinished game against the computer, and says whether it did."""
    return delete_game(game_id, still_among=_discardable(player))


def _discardable(player: Player) -> QuerySet[Game]:
    """Not a game with friends, which is theirs too, nor a Daily Deal try, which is the only one."""
    unfinished = Game.objects.filter(seats__player=player, finished_at=None)
    own = unfinished.exclude(table__kind__in=KINDS_WITH_GUESTS)
    return own.exclude(attempt__counted=True)
