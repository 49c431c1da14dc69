"""What merging and erasing both do to a player's seats. Call these inside a transaction."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from django.db.models import F, OuterRef, Q, QuerySet, Subquery

from games.computers.companies import CAST, computer_names
from games.engine.rules import SEAT_COUNTS
from games.players.household import locked_household
from games.players.models import Player
from games.players.names import ANIMALS, told_apart
from games.tables.models import Seat, Table
from games.tables.operations.commit import change_table
from games.tables.play import seating
from games.tables.play.naming import SOMEONE, SOMEONE_KEY
from games.tables.play.refusals import UnreadableGameError
from games.tables.play.state import SeatState, TableState
from games.tables.storage import bulk
from games.tables.storage.bulk import lock_rows as lock_rows


def lock_players(*keys: int) -> None:
    """Their tables come first, as they do for a move, so that the two cannot deadlock."""
    played_at = Seat.objects.filter(player__in=keys).values("game__table")
    lock_rows(Table.objects.filter(pk__in=played_at))
    lock_rows(Player.objects.filter(pk__in=keys))


def lock_households(*players: Player) -> list[list[Player]]:
    """Each one's household as it is now, which is empty if they are gone."""
    lock_players(*(each.pk for player in players for each in player.with_housemates()))
    return [locked_household(player) for player in players]


def present_seats(player: Player) -> QuerySet[Seat]:
    """Those in the game that each table is showing now."""
    return Seat.objects.filter(player=player, game__table__game=F("game"))


def change_present_seats(
    player: Player, change: Callable[[TableState, SeatState], TableState], **only: object
) -> list[TableState]:
    """Afterwards `player` is left only in earlier games, and in any that cannot be read."""

    def decide(state: TableState) -> TableState:
        seat = state.seat_of_player(player.pk)
        return change(state, seat) if seat else state

    changed = []
    for token in list(
        present_seats(player).filter(**only).values_list("game__table__token", flat=True)
    ):
        with suppress(UnreadableGameError):
            changed.append(change_table(token, decide))
    return changed


def change_latest_seats(
    player: Player, change: Callable[[TableState, SeatState], TableState], which: Q | None = None
) -> list[TableState]:
    """Only where somebody may be watching. The caller deals with the rest in bulk."""
    tokens = bulk.latest_tokens(present_seats(player).filter(which or Q()))
    return change_present_seats(player, change, game__table__token__in=tokens)


def give_up_all(seats: QuerySet[Seat]) -> None:
    """`given_up` in bulk, for present seats. A computer moves when somebody next looks."""
    if not seats.exists():
        return
    bulk.raise_versions(bulk.tables_showing(seats))
    make_anonymous(seats.filter(game__finished_at__isnull=False), left=True)
    _pass_hosting_on(seats)
    seats.filter(game__started_at=None).delete()
    beside = bulk.names_beside(seats)
    for company in list(seats.values_list("game__company", flat=True).distinct()):
        cast = [*computer_names(company, 1), *computer_names(company, len(CAST))]
        taken = [(name, Q(face=name.lower()) | bulk.named_like(name, beside)) for name in cast]
        bulk.update(
            seats.filter(game__company=company),
            name=bulk.first_free(taken),
            face=bulk.first_free((name.lower(), clash) for name, clash in taken),
            name_key="",
            player=None,
            stand_in=False,
            earlier_wins=0,
        )


def _pass_hosting_on(seats: QuerySet[Seat]) -> None:
    people = Seat.objects.filter(game=OuterRef("game"), player__isnull=False, left=False)
    heirs = people.exclude(player=OuterRef("host")).order_by("number").values("player")
    hosted = bulk.tables_showing(seats.filter(game__table__host=F("player")))
    hosted.update(host=Subquery(heirs[:1]))


def given_up(state: TableState, seat: SeatState) -> TableState:
    """A result stays but is nobody's, a computer takes a hand, and a place in a lobby opens."""
    if state.over:
        return disguised(state, replace(seat, player_id=None, left=True))
    return seating.vacated(state, seat)


def disguised(state: TableState, seat: SeatState) -> TableState:
    others = [(each.name, each.face) for each in state.seats if each.number != seat.number]
    name, face = _disguise(others)
    return seating.with_seat(state, replace(seat, name=name, name_key=SOMEONE_KEY, face=face))


def make_anonymous(seats: QuerySet[Seat], **columns: object) -> None:
    """`disguised` in bulk. They become nobody's, unless `columns` name a player."""
    if seats.exists():
        animals = list(ANIMALS)[: max(SEAT_COUNTS)]
        face = bulk.first_free((animal, Q(face=animal)) for animal in animals)
        nobody = {"name_key": SOMEONE_KEY, "face": face, "player": None}
        bulk.rename(seats, SOMEONE, **nobody | columns)


def _disguise(others: list[tuple[str, str]]) -> tuple[str, str]:
    """A name and face that depend only on everyone else's."""
    faces = {face for _name, face in others}
    name = told_apart(SOMEONE, (name for name, _face in others))
    return name, next(animal for animal in ANIMALS if animal not in faces)
