"""A game's moves as stored text: `p,0,1,7` is an ask and `c,2` a draw.

The first letter tells a person's move from a computer's. Computers' moves are stored like any
other, so that a better computer never changes a past game.
"""

from games.engine.moves import Ask, Draw, Move


def entry(move: Move, *, by_computer: bool) -> str:
    mark = "c" if by_computer else "p"
    match move:
        case Ask(seat, target, face):
            return f"{mark},{seat},{target},{face}"
        case Draw(seat):
            return f"{mark},{seat}"


def move_in(text: str) -> Move:
    match text.split(","):
        case ["p" | "c", seat, target, face]:
            return Ask(int(seat), int(target), face)
        case ["p" | "c", seat]:
            return Draw(int(seat))
    raise ValueError("unknown entry in a game's moves")


def by_computer(text: str) -> bool:
    return text.startswith("c")
