"""One seat's view as the parts of the board, by element id.

A part is a function of a few small values. A move changes few of them, so boards are compared
first, and only the parts that differ are drawn and sent.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVarTuple

from django.utils.safestring import SafeString

from games.computers.belief import known_ranks
from games.engine.events import Asked, DrewLucky
from games.engine.rules import SEAT_COUNTS
from games.engine.view import View
from games.players.languages import active_language
from games.tables.render import curtain, fragments, pieces
from games.tables.render.context import Scene
from games.tables.render.figures import hats_for
from games.tables.render.nameplates import name_breaks
from games.tables.render.pieces import Pieces, SeatFacts
from games.tables.wording import prompts
from games.tables.wording.voice import Voice

Values = TypeVarTuple("Values")
Part: TypeAlias = tuple[Callable[..., str | Pieces], tuple[Any, ...]]
Patch: TypeAlias = str | list[str | int]
"""A part's HTML, whole or in pieces. A number stands for that piece of the part as it was."""
Question: TypeAlias = tuple[Asked, int, bool]
"""With its place in the log, and whether a lucky draw followed."""

SEAT_IDS, CATCHES_IDS, LAST_IDS = (
    [f"{kind}-{number}" for number in range(max(SEAT_COUNTS))]
    for kind in ("seat", "catches", "last")
)


@dataclass(frozen=True, slots=True)
class Board:
    phase: str
    plan: dict[str, Part]
    language: str | None = field(default_factory=active_language)
    sent: dict[str, Pieces] = field(default_factory=dict, compare=False)
    """The pieces that a screen holds once it has had `parts_since`."""

    @property
    def parts(self) -> dict[str, SafeString]:
        drawn = {name: draw(*values) for name, (draw, values) in self.plan.items()}
        return {
            name: SafeString(html if isinstance(html, str) else "".join(html))
            for name, html in drawn.items()
        }

    def parts_since(self, earlier: "Board | None") -> dict[str, Patch]:
        """What turns `earlier` into this board. static/js/table/patches.js applies it."""
        shown: dict[str, Part] = {}
        held: dict[str, Pieces] = {}
        if earlier and earlier.language == self.language:
            shown, held = earlier.plan, earlier.sent
        self.sent.update(held)
        patches: dict[str, Patch] = {}
        for name, part in self.plan.items():
            if shown.get(name) == part:
                continue
            html, had = part[0](*part[1]), self.sent.pop(name, ())
            if isinstance(html, str):
                patches[name] = html
            else:
                patches[name] = [had.index(piece) if piece in had else piece for piece in html]
                self.sent[name] = html
        return patches


@dataclass(frozen=True, slots=True)
class Cast:
    """What is worked out from a scene once, for all the boards that are drawn in it."""

    language: str
    sitters: tuple[SeatFacts, ...]
    others: tuple[int, ...]
    title: str

    @classmethod
    def of(cls, scene: Scene) -> "Cast":
        voice, presence = scene.voice, scene.options.abilities.shows_presence
        hats, breaks = hats_for(voice.faces), name_breaks(voice.names)
        sitters = tuple(
            SeatFacts(
                number=number,
                name=voice.names[number],
                name_break=breaks[number],
                face=seat.face,
                hat=hats[number],
                stand_in=seat.stand_in,
                robot=seat.stand_in or (presence and seat.is_computer),
                may_be_away=presence and not seat.is_computer and number != voice.you,
                pictures=voice.pictures,
                pairs=voice.pairs,
                own_token=scene.token if number == voice.you else "",
            )
            for number, seat in enumerate(scene.seats)
        )
        # At a friends' table the code has the title's place in the bar.
        title = "" if scene.options.abilities.has_code else scene.options.shown_title
        return cls(active_language(), sitters, tuple(voice.others), title)


def board_for(
    view: View, scene: Scene, *, passing: bool = False, cast: Cast | None = None
) -> Board:
    """A `passing` board is a moment on the way to the present, so it offers no move."""
    cast = cast or Cast.of(scene)
    phase, language = "wait" if passing else _phase(view, scene), cast.language
    questions = _questions(view, len(cast.others))
    plan = {
        "strip": _part(fragments.strip, cast.title, view.rules, view.books_left),
        **_seats(view, scene, cast),
        **_round(questions, scene.voice, cast),
        "pond": _part(pieces.pond, language, view.pond, scene.token if scene.shared_by else ""),
        "talk": _talk(questions, view, scene.voice),
        "hand": _part(pieces.hand, language, view.hand, scene.voice.pictures),
        "prompt": _prompt(view, scene, phase, passing),
        "ending": _part(fragments.ending, view, scene) if view.over else _part(fragments.no_ending),
    }
    if scene.shared_by:
        plan |= _shared_parts(view, scene, phase, passing)
    return Board(phase, plan, language)


def _part(draw: Callable[[*Values], str | Pieces], *values: *Values) -> Part:
    return draw, values


def _phase(view: View, scene: Scene) -> str:
    if view.over:
        return "over"
    if not scene.own:
        theirs = any(seat.number == view.turn and not seat.stand_in for seat in scene.shared_by)
        return "pass" if theirs else "wait"
    if scene.own.stand_in or view.turn != view.seat:
        return "wait"
    return "fish" if view.draw_due else "ask"


def _shared_parts(view: View, scene: Scene, phase: str, passing: bool) -> dict[str, Part]:
    stood_in_for = [seat for seat in scene.shared_by if seat.stand_in]
    absent = min(stood_in_for, key=lambda seat: seat.number != view.turn, default=None)
    plan = {"curtain": _part(curtain.lifted)}
    if phase == "pass" and view.turn is not None:
        plan["curtain"] = _part(curtain.fallen, scene.voice, view.turn, absent)
    elif absent and not scene.own and view.turn is not None:
        nudge = scene.seats[view.turn].stand_in and not passing
        plan["prompt"] = _part(curtain.way_back, scene.voice, absent, nudge)
    return plan


def _seats(view: View, scene: Scene, cast: Cast) -> dict[str, Part]:
    over, leader = view.over, view.uncatchable
    helping = scene.preferences.memory_helper and scene.options.hints and not over
    known = known_ranks(view) if helping else None
    plan: dict[str, Part] = {}
    for number, sitter in enumerate(cast.sitters):
        cards, books = view.hand_sizes[number], view.books[number]
        out = not (cards or view.pond or over)
        values: tuple[Any, ...] = (
            *(cast.language, sitter, cards, len(books), view.turn == number, out, leader == number),
            None if known is None or number == view.seat else known[number],
        )
        if over:
            won, with_wins = (
                number in view.winners,
                scene.options.abilities.keeps_tally or scene.number > 1,
            )
            values += won, scene.seats[number].earlier_wins + won if with_wins else None
            books = () if fragments.parading(view) == (number,) else books
        plan[SEAT_IDS[number]] = pieces.seat, values
        plan[CATCHES_IDS[number]] = fragments.catches, (number, books, sitter.pictures)
    return plan


def _questions(view: View, others: int) -> dict[int, Question]:
    """Each seat's last, newest first, kept until the viewer's own turn has come and gone."""
    found: dict[int, Question] = {}
    log, lucky = view.log, False
    for place in range(len(log) - 1, -1, -1):
        event = log[place]
        if isinstance(event, Asked):
            if event.seat not in found:
                found[event.seat] = event, place, lucky
            theirs = len(found) - (view.seat in found)
            if theirs == others or (theirs and event.seat == view.seat):
                break
        lucky = isinstance(event, DrewLucky)
    return found


def _round(questions: dict[int, Question], voice: Voice, cast: Cast) -> dict[str, Part]:
    plan: dict[str, Part] = {}
    for number in cast.others:
        if number in questions:
            asked, _, lucky = questions[number]
            plan[LAST_IDS[number]] = pieces.last_question, (cast.language, voice, asked, lucky)
        else:
            plan[LAST_IDS[number]] = pieces.no_last_question, (number,)
    return plan


def _talk(questions: dict[int, Question], view: View, voice: Voice) -> Part:
    """The latest question and its answer, or before the first a greeting."""
    for asked, place, lucky in questions.values():
        return _part(fragments.question_and_answer, voice, asked, place, bool(view.pond), lucky)
    return _part(fragments.greeting, voice)


def _prompt(view: View, scene: Scene, phase: str, passing: bool) -> Part:
    own = scene.own
    if phase == "ask":
        return _part(fragments.asking, prompts.what_to_do(view), scene.voice, view.targets)
    if phase == "fish":
        return _part(fragments.prompt, prompts.what_to_do(view), "fish")
    if own and own.stand_in and not view.over:
        return _part(fragments.prompt, prompts.standing_in(), "back")
    awaiting_stand_in = view.turn is not None and scene.seats[view.turn].stand_in
    button = "nudge" if awaiting_stand_in and scene.seated and not passing else ""
    out = view.seat is not None and view.is_out(view.seat)
    if view.turn is None or view.turn == view.seat or out:
        return _part(fragments.prompt, prompts.whose_turn(view, scene.voice), button)
    return _part(fragments.waiting_for, scene.voice.names[view.turn], button)
