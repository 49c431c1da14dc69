"""Which of a seat's questions count towards its person's skill, and what they come to."""

from games.computers.skill import SkillScore, marks_for
from games.engine.moves import Ask
from games.engine.view import View
from games.tables.play import journal
from games.tables.play.state import TableState


def own_questions(state: TableState, seat: int, first_move: int) -> list[tuple[View, Ask]]:
    """Those that the seat's person chose, each with the view before it.

    A stand-in's are left out. Raises UnreadableGameError.
    """
    moves = list(zip(state.replay(), state.moves, strict=False))
    return [
        (game.view(seat), move)
        for game, entry in moves[first_move:]
        if not journal.by_computer(entry)
        and isinstance(move := journal.move_in(entry), Ask)
        and move.seat == seat
    ]


def score_of(state: TableState, seat: int, first_move: int) -> SkillScore | None:
    """None if they asked nothing. Raises UnreadableGameError."""
    marks = marks_for(own_questions(state, seat, first_move))
    return SkillScore.of(marks) if marks else None
