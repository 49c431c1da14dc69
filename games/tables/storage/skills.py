"""Each person's skill in a finished game: worked out when first needed, then kept.

A stored skill never changes, even when the method does, as it may have been posted or shared.

Nothing here runs in a move's transaction, and none of it raises a table's version.
"""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from games.computers.skill import VERSION
from games.computers.skill_kinds import skill_means_something
from games.engine.rules import Rules, SetupError
from games.skill.models import Scorecard
from games.tables.models import Game, Seat, Table
from games.tables.play.kinds import Kind
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.play.skill import score_of
from games.tables.play.state import SeatState, TableState
from games.tables.storage import store

SCORED_AT_ONCE = 8
"""The most games that one call scores, so that a long history cannot hold up a page."""
RECENT_GAMES = 20
GAMES_LOOKED_AT = 200
"""To find those, among games of kinds that have no skill."""


@dataclass(frozen=True, slots=True)
class SkillResult:
    skill: int
    caught: int
    sure_catches: int
    used_hint: bool
    used_memory_helper: bool

    @property
    def helped(self) -> bool:
        return self.used_hint or self.used_memory_helper


def skill_of(game_id: int, seat: int) -> SkillResult | None:
    """None for a game that is unfinished or unreadable, or of a kind that has no skill, and where
    the person asked nothing or played by pictures."""
    return skills_of([(game_id, seat)]).get((game_id, seat))


def skills_of(
    places: Iterable[tuple[int, int]], most_scored: int = SCORED_AT_ONCE
) -> dict[tuple[int, int], SkillResult]:
    """By game id and seat number, for a page of them. One query when all are scored already.

    The first `most_scored` that are not are scored now. Until a later call, the rest keep the
    catches that an earlier version counted, or are left out.
    """
    places = list(places)
    stored = Scorecard.objects.filter(game__in={game_id for game_id, _ in places}, version__gt=0)
    kinds = stored.annotate(rules=F("game__rules"), seats=F("game__seat_count"))
    cards: dict[tuple[int, int], Scorecard] = {
        (card.game_id, card.seat): card for card in kinds if _is_measured(card.rules, card.seats)
    }
    recount = {p for p, card in cards.items() if card.version != VERSION and card.skill is not None}
    current = {(card.game_id, card.seat) for card in kinds} - recount
    for place in [place for place in places if place not in current][:most_scored]:
        if card := _score(*place):
            cards[place] = card
    results = {place: _result(cards[place]) for place in places if place in cards}
    return {place: result for place, result in results.items() if result}


def recent_skills(seats: QuerySet[Seat]) -> list[SkillResult]:
    """Of the latest finished games among `seats`, oldest first."""
    unscorable = Scorecard.objects.filter(
        game=OuterRef("game"), seat=OuterRef("number"), version__gt=0, skill=None
    )
    finished = seats.filter(~Exists(unscorable), game__finished_at__isnull=False)
    latest = finished.order_by("-game__finished_at", "-game")[:GAMES_LOOKED_AT]
    rows = latest.values_list("game", "number", "game__rules", "game__seat_count")
    places = [(game, seat) for game, seat, rules, count in rows if _is_measured(rules, count)]
    return list(reversed(skills_of(places[:RECENT_GAMES]).values()))


def first_move_of(game_id: int, seat: int) -> int:
    """0, unless the seat's person took over in the middle of the game."""
    card = Scorecard.objects.filter(game=game_id, seat=seat).first()
    return card.first_move if card else 0


def takeovers_in(state: TableState) -> dict[int, int]:
    """The move at which a person took over each seat that they still have."""
    if not state.abilities.shows_presence or not state.game_id:
        return {}
    people = [seat.number for seat in state.seats if not seat.is_computer]
    cards = Scorecard.objects.filter(game=state.game_id, seat__in=people, first_move__gt=0)
    return dict(cards.values_list("seat", "first_move"))


def note_hint(state: TableState, seat: SeatState | None) -> None:
    """Call when a hint is given."""
    if seat:
        _note_help(state, seat, "used_hint")


def note_memory_helper(state: TableState, seat: SeatState | None) -> None:
    """Call whenever a seat is shown its table. It makes no query unless the helper is showing."""
    if seat and seat.preferences.memory_helper and state.options.hints and state.moves:
        _note_help(state, seat, "used_memory_helper")


def start_afresh(state: TableState, seat: int) -> None:
    """Call when somebody else takes over a hand: earlier questions and help were not theirs."""
    if state.game_id and state.game and not state.over:
        _write(
            state.game_id,
            seat,
            first_move=len(state.moves),
            used_hint=False,
            used_memory_helper=False,
        )


def _note_help(state: TableState, seat: SeatState, field: str) -> None:
    if state.game_id and state.game and not state.over:
        noted = Scorecard.objects.filter(game=state.game_id, seat=seat.number, **{field: True})
        if not noted.exists():
            _write(state.game_id, seat.number, **{field: True})


def _score(game_id: int, seat: int) -> Scorecard | None:
    finished = Game.objects.filter(pk=game_id, finished_at__isnull=False)
    if not (address := finished.values_list("table__token", "number").first()):
        return None
    card = Scorecard.objects.filter(game=game_id, seat=seat).first() or Scorecard()
    try:
        state = store.load(*address)
        # The setting is read only at first, so that changing it alters no result.
        wanted = card.skill is not None if card.version else not _by_pictures(state, seat)
        wanted &= state.options.kind is not Kind.PRACTICE
        wanted &= skill_means_something(state.setup.rules, state.setup.seats)
        score = score_of(state, seat, card.first_move) if wanted else None
    except (NoSuchTableError, UnreadableGameError):
        score = None
    columns = asdict(score) if score else {"skill": None, "caught": 0, "sure_catches": 0}
    if card.version:
        columns["skill"] = card.skill
    return _write(game_id, seat, version=VERSION, **columns)


def _by_pictures(state: TableState, seat: int) -> bool:
    return any(each.number == seat and each.preferences.pictures for each in state.seats)


def _is_measured(stored_rules: object, seats: int) -> bool:
    try:
        return skill_means_something(Rules.from_json(stored_rules), seats)
    except SetupError:
        return False


def _write(game_id: int, seat: int, **columns: int | None) -> Scorecard | None:
    """Other columns stay as they are. None if the game has just been erased."""
    with transaction.atomic():
        # Whatever deletes a game locks its table first, so it either ends now or sees this row.
        if not Table.objects.select_for_update(of=["self"]).filter(games=game_id).exists():
            return None
        return Scorecard.objects.update_or_create(columns, game_id=game_id, seat=seat)[0]


def _result(card: Scorecard) -> SkillResult | None:
    if card.skill is None:
        return None
    return SkillResult(
        card.skill, card.caught, card.sure_catches, card.used_hint, card.used_memory_helper
    )
