"""A player's unfinished games."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse

from games.engine import snapshot
from games.engine.rules import CLASSIC, Rules, SetupError
from games.packs.pack import NUMBERS, Pack
from games.players.models import Player
from games.tables.models import Game, Seat
from games.tables.play.kinds import Kind


@dataclass(frozen=True, slots=True)
class Waiting:
    url: str
    title: str
    others: list[tuple[str, str]]
    """The name and face of everyone else."""
    your_turn: bool
    awaited: str
    """The name of whoever has the turn, if that is another person."""
    in_lobby: bool
    game_id: int
    token: str
    may_leave: bool
    changed_at: datetime
    rules: Rules | None
    pack: Pack
    books: tuple[int, ...]
    """Yours, and then each of the others'. Empty in the lobby, and for a damaged game."""


def games_waiting(player: Player, most: int) -> list[Waiting]:
    """In one query, since the home page is the one most often opened."""
    games = unfinished_seats(player).values("game")[:most]
    everyone = list(_in_order(Seat.objects.filter(game__in=games), player))
    return [
        _waiting(seat, [each for each in everyone if each.game_id == seat.game_id])
        for seat in everyone
        if seat.player_id == player.pk
    ]


def unfinished_seats(player: Player) -> QuerySet[Seat]:
    own = Seat.real().filter(player=player, game__finished_at=None)
    return _in_order(own, player).prefetch_related("game__seats")


def described(seats: Iterable[Seat]) -> list[Waiting]:
    return [_waiting(seat, seat.game.seats.all()) for seat in seats]


def _in_order(seats: QuerySet[Seat], player: Player) -> QuerySet[Seat]:
    """Games that somebody has moved in or is waiting at come first, and then the latest."""
    company = Seat.objects.filter(game=OuterRef("game"), player__isnull=False)
    # See `journal` for how a person's move is written.
    played = Q(game__moves__contains="p,") | Q(Exists(company.exclude(player=player)))
    return (
        seats.annotate(played=played)
        .select_related("game__table")
        .defer("game__moves", "game__deck")
        .order_by("-played", "-game__table__changed_at", "-game")
    )


def _waiting(seat: Seat, everyone: Iterable[Seat]) -> Waiting:
    game, table = seat.game, seat.game.table
    rules, books = _progress(game, seat.number)
    people = [each for each in everyone if each.player_id and each.number != seat.number]
    return Waiting(
        url=reverse("table", args=[table.token]),
        title=table.shown_title,
        others=[
            (other.shown_name, other.face)
            for other in sorted(everyone, key=lambda other: other.number)
            if other.number != seat.number
        ],
        your_turn=game.turn == seat.number,
        awaited=next((each.shown_name for each in people if each.number == game.turn), ""),
        in_lobby=game.started_at is None,
        game_id=game.pk,
        token=table.token,
        may_leave=Kind(table.kind).abilities.takes_guests,
        changed_at=table.changed_at,
        rules=rules,
        pack=stored_pack(game.pack),
        books=books,
    )


def stored_pack(text: str) -> Pack:
    """For a list, which one damaged game must not take with it."""
    try:
        return Pack.from_text(text)
    except (LookupError, ValueError, TypeError):
        return NUMBERS


def stored_rules(data: object) -> Rules:
    """Likewise."""
    try:
        return Rules.from_json(data)
    except SetupError:
        return CLASSIC


def _progress(game: Game, number: int) -> tuple[Rules | None, tuple[int, ...]]:
    """One damaged game must not take the whole list with it."""
    try:
        rules = Rules.from_json(game.rules)
        if not (books := snapshot.book_counts(game.snapshot)):
            return rules, ()
        return rules, (books.pop(number), *books)
    except (LookupError, ValueError, TypeError, AttributeError):
        return None, ()
