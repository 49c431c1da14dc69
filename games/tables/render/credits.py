"""Who made each of a game's moves. It is not always whoever has the seat now."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.engine.events import Booked
from games.engine.view import View
from games.tables.play import journal
from games.tables.play.state import TableState
from games.tables.wording.story import Line, story
from games.tables.wording.voice import Voice


class Credit(NamedTuple):
    """How one move is told."""

    voice: Voice
    others: Mapping[int, bool]
    """The seats that were not in their present holder's hands, and whether a computer had each."""


@dataclass(frozen=True, slots=True)
class Credits:
    voice: Voice
    by_move: tuple[Credit, ...] = ()
    """Without any, each seat's holder made all its moves."""

    @classmethod
    def of(cls, state: TableState, voice: Voice, takeovers: Mapping[int, int]) -> "Credits":
        """`takeovers` has the move at which a person took over each seat."""
        movers = [(journal.move_in(each).seat, journal.by_computer(each)) for each in state.moves]
        computers = {seat.number for seat in state.seats if seat.is_computer and not seat.left}
        since = dict(takeovers) | {
            seat: move + 1
            for move, (seat, by_computer) in enumerate(movers)
            if seat in computers and not by_computer
        }
        # Until its first move, a seat is taken to be held by whoever makes that.
        was_computer = dict.fromkeys(since, True) | {
            seat: by_computer
            for move, (seat, by_computer) in reversed(list(enumerate(movers)))
            if move < since.get(seat, 0)
        }
        by_move = []
        for move, (seat, by_computer) in enumerate(movers):
            was_computer[seat] = by_computer
            others = {each: was_computer[each] for each in since if move < since[each]}
            names = {each: _earlier_holder(computer) for each, computer in others.items()}
            if by_computer and seat not in computers and seat not in others:
                others[seat], names[seat] = True, _stand_in(voice.names[seat])
            by_move.append(Credit(_renamed(voice, names), others))
        return cls(voice, tuple(by_move))

    def along(self, view: View) -> list[Credit]:
        """One for each event of the log. A book goes with the move that made it."""
        credits, move = [], -1
        for event in view.log:
            move += not isinstance(event, Booked)
            credits.append(self.by_move[max(move, 0)] if self.by_move else Credit(self.voice, {}))
        return credits

    def story(
        self, view: View, start: int = 0, end: int | None = None
    ) -> Iterator[tuple[Line, Credit]]:
        """A line for each of these events of the log."""
        told: dict[Voice, Iterator[tuple[int, Line]]] = {}
        for place, credit in enumerate(self.along(view)[start:end], start):
            if credit.voice not in told:
                told[credit.voice] = enumerate(story(view, credit.voice, place), place)
            yield next(line for at, line in told[credit.voice] if at == place), credit


def _earlier_holder(computer: bool) -> str:
    if computer:
        # Translators: it stands for a player's name, as in "Computer asked Ann for 7s."
        return pgettext("a player's name", "Computer")
    # Translators: Whoever had the seat before, as in "Someone asked Ann for 7s."
    return pgettext("a player's name", "Someone")


def _stand_in(name: str) -> str:
    # Translators: It stands for a name: the computer that played while this person was away.
    return _("{name}’s stand-in").format(name=name)


def _renamed(voice: Voice, names: dict[int, str]) -> Voice:
    if not names:
        return voice
    return voice._replace(
        names=tuple(names.get(seat, name) for seat, name in enumerate(voice.names)),
        you=None if voice.you in names else voice.you,
    )
