"""One seat's view as the parts of the board, by element id.

A part is a function of a few small values. A move changes few of them, so boards are compared
first, and only the parts that differ are drawn and sent.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVarTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.computers.belief import known_ranks
from games.engine.events import Asked, DrewLucky
from games.engine.view import View
from games.tables.render import curtain, fragments
from games.tables.render.context import Scene
from games.tables.render.figures import hats_for
from games.tables.render.nameplates import name_breaks
from games.tables.wording import prompts

Values = TypeVarTuple("Values")
Part: TypeAlias = tuple[Callable[..., SafeString], tuple[Any, ...]]


@dataclass(frozen=True, slots=True)
class Board:
    phase: str
    plan: dict[str, Part]
    language: str | None = field(default_factory=get_language)

    @property
    def parts(self) -> dict[str, SafeString]:
        return self.parts_since(None)

    def parts_since(self, earlier: "Board | None") -> dict[str, SafeString]:
        """The HTML that turns `earlier` into this board."""
        shown = earlier.plan if earlier and earlier.language == self.language else {}
        return {
            name: draw(*values)
            for name, (draw, values) in self.plan.items()
            if shown.get(name) != (draw, values)
        }


def board_for(view: View, scene: Scene, *, passing: bool = False) -> Board:
    """A `passing` board is a moment on the way to the present, so it offers no move."""
    phase = "wait" if passing else _phase(view, scene)
    plan = {
        "strip": _part(fragments.strip, scene.options.title, view.rules, view.books_left),
        **_seats(view, scene),
        **_round(view, scene),
        "pond": _part(fragments.pond, view.pond),
        "talk": _talk(view, scene),
        "hand": _part(fragments.hand, view.hand, scene.voice.pictures),
        "prompt": _prompt(view, scene, phase, passing),
        "ending": _part(fragments.ending, view, scene) if view.over else _part(fragments.no_ending),
    }
    if scene.shared_by:
        plan |= _shared_parts(view, scene, phase, passing)
    return Board(phase, plan)


def _part(draw: Callable[[*Values], SafeString], *values: *Values) -> Part:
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
    plan = {"curtain": _part(curtain.lifted), "pond": _part(fragments.pond, view.pond, scene.token)}
    if phase == "pass" and view.turn is not None:
        plan["curtain"] = _part(curtain.fallen, scene.voice, view.turn, absent)
    elif absent and not scene.own and view.turn is not None:
        nudge = scene.seats[view.turn].stand_in and not passing
        plan["prompt"] = _part(curtain.way_back, scene.voice, absent, nudge)
    return plan


def _seats(view: View, scene: Scene) -> dict[str, Part]:
    helping = scene.preferences.memory_helper and scene.options.hints and not view.over
    known = known_ranks(view) if helping else None
    leader, winners = view.uncatchable, view.winners
    voice, friends = scene.voice, scene.options.friends
    hats, breaks = hats_for(voice.faces), name_breaks(voice.names)
    with_wins = view.over and (friends or scene.number > 1)
    plan = {}
    for number, seat in enumerate(scene.seats):
        own = number == view.seat
        look = fragments.SeatLook(
            number=number,
            name=seat.name,
            face=seat.face,
            stand_in=seat.stand_in,
            robot=seat.stand_in or (friends and seat.is_computer),
            cards=view.hand_sizes[number],
            books=view.books[number],
            known=None if known is None or own else known[number],
            turn=view.turn == number,
            out=view.is_out(number) and not view.over,
            crowned=leader == number,
            name_break=breaks[number],
            hat=hats[number],
            may_be_away=friends and not seat.is_computer and not own,
            won=number in winners,
            wins=seat.earlier_wins + (number in winners) if with_wins else None,
        )
        beside = () if view.over and fragments.parading(view) == (number,) else look.books
        token = scene.token if own else ""
        plan[f"seat-{number}"] = _part(fragments.seat, look, voice.pictures, voice.pairs, token)
        plan[f"catches-{number}"] = _part(fragments.catches, number, beside, voice.pictures)
    return plan


def _round(view: View, scene: Scene) -> dict[str, Part]:
    """Each other seat's last question, kept until the viewer's own turn has come and gone."""
    last: dict[int, tuple[Asked, bool]] = {}
    others = scene.voice.others
    for place in reversed(range(len(view.log))):
        if isinstance(event := view.log[place], Asked):
            if event.seat != view.seat:
                last.setdefault(event.seat, (event, _was_lucky(view, place)))
            if len(last) == len(others) or (last and event.seat == view.seat):
                break
    plan = {f"last-{n}": _part(fragments.no_last_question, n) for n in others}
    overheard = scene.voice.overheard
    for number, (asked, lucky) in last.items():
        voice = scene.voice if asked.target == view.seat else overheard
        plan[f"last-{number}"] = _part(fragments.last_question, voice, asked, lucky)
    return plan


def _talk(view: View, scene: Scene) -> Part:
    """The latest question and its answer, or before the first a greeting."""
    for place in reversed(range(len(view.log))):
        if isinstance(event := view.log[place], Asked):
            fishes, lucky = bool(view.pond), _was_lucky(view, place)
            return _part(fragments.question_and_answer, scene.voice, event, place, fishes, lucky)
    return _part(fragments.greeting, scene.voice)


def _was_lucky(view: View, place: int) -> bool:
    """Whether the question at `place` in the log was followed by a lucky draw."""
    return place + 1 < len(view.log) and isinstance(view.log[place + 1], DrewLucky)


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
    return _part(fragments.waiting_for, scene.seats[view.turn].name, button)
