"""A player's finished games, one by one and added up."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import date, tzinfo

from django.core.paginator import Page, Paginator
from django.db.models import Count, Q, QuerySet, Sum
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.rules import CLASSIC
from games.packs import covers
from games.players.models import Player
from games.players.viewer import Viewer
from games.tables import access
from games.tables.models import Seat
from games.tables.play.kinds import KINDS_WITH_GUESTS
from games.tables.storage import skills
from games.tables.storage.queries import stored_pack, stored_rules
from games.tables.wording.rules import LEVELS, rules_name

GAMES_A_PAGE = 20


@dataclass(frozen=True, slots=True)
class Finished:
    url: str
    """Empty if the table is a family's that has shut them out."""
    title: str
    others: list[tuple[str, str]]
    """The name and face of everyone else."""
    books: int
    won: bool
    shared_win: bool
    day: date
    """In the player's own time zone."""
    skill: int | None
    pairs: bool
    pack: str
    """Its title, unless the cards were the ordinary ones."""


@dataclass(frozen=True, slots=True)
class Score:
    against: str
    seats: int
    rules: str
    """Empty for the classic rules. Others get rows of their own, as their books do not compare."""
    games: int
    wins: int
    average_books: float


def finished_games(
    player: Player, viewer: Viewer, page_number: str | None, zone: tzinfo
) -> tuple[Page[Seat], list[Finished]]:
    """The latest first. A page that does not exist gives the nearest that does."""
    seats = (
        _finished_seats(player)
        .select_related("game__table")
        .prefetch_related("game__seats")
        .defer("game__snapshot", "game__moves", "game__deck")
        .order_by("-game__finished_at", "-game")
    )
    page = Paginator(seats, GAMES_A_PAGE).get_page(page_number)
    scored = skills.skills_of([(seat.game_id, seat.number) for seat in page], most_scored=0)
    tokens = {seat.game.table.token for seat in page}
    shut = {visit.token for visit in access.refusals(access.Visit(each, viewer) for each in tokens)}
    games = []
    for seat in page:
        game = _finished(seat, zone, scored.get((seat.game_id, seat.number)))
        games.append(replace(game, url="", title="") if seat.game.table.token in shut else game)
    return page, games


def scores(player: Player) -> list[Score]:
    kinds = seats_that_count(player).values_list(
        "game__table__kind", "game__level", "game__seat_count", "game__rules", "game__pack"
    )
    sums = kinds.annotate(Count("pk"), wins=Count("pk", Q(won=True)), total=Sum("books", default=0))
    # Translators: Whom a game was played against.
    opponents = [*map(str, LEVELS.values()), _("Friends")]
    totals: dict[tuple[int, int, str], Counter[str]] = defaultdict(Counter)
    for kind, level, seats, rules_data, pack_text, games, wins, books in sums:
        against = opponents.index(_("Friends") if kind in KINDS_WITH_GUESTS else str(LEVELS[level]))
        rules, pack = stored_rules(rules_data), stored_pack(pack_text)
        named = "" if rules == CLASSIC else rules_name(rules, pack)
        totals[against, seats, named].update(games=games, wins=wins, books=books)
    return [
        Score(opponents[against], seats, named, n["games"], n["wins"], n["books"] / n["games"])
        for (against, seats, named), n in sorted(totals.items())
    ]


def seats_that_count(player: Player) -> QuerySet[Seat]:
    """Practice is left out, since its cards may have been known."""
    return _finished_seats(player).exclude(game__attempt__counted=False)


def _finished_seats(player: Player) -> QuerySet[Seat]:
    return Seat.real().filter(player=player, game__finished_at__isnull=False)


def _finished(seat: Seat, zone: tzinfo, score: skills.SkillResult | None) -> Finished:
    game, table = seat.game, seat.game.table
    others = sorted((each for each in game.seats.all() if each != seat), key=lambda s: s.number)
    # While the look back is sealed, the table's own ending is the page to see.
    sealed = table.sealed_until is not None and timezone.now() < table.sealed_until
    pack = stored_pack(game.pack)
    return Finished(
        url=reverse("table", args=[table.token])
        if sealed
        else reverse("look-back", args=[table.token, game.number]),
        title=table.shown_title,
        others=[(other.shown_name, other.face) for other in others],
        books=seat.books or 0,
        pairs=stored_rules(game.rules).pairs,
        pack="" if pack.standard else covers.title(pack),
        won=seat.won,
        shared_win=seat.won and any(other.won for other in others),
        day=timezone.localdate(game.finished_at, zone),
        skill=score.skill if score else None,
    )
