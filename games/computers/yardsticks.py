"""Ways of playing that the skill score is measured on. None of them sits at a real table."""

from functools import partial
from random import Random

from games.computers import easy, normal, sharp
from games.computers.analysis import analyse
from games.computers.chance import pick
from games.computers.habits import Habit, priority
from games.computers.levels import Chooser, next_move
from games.computers.prospects import Prospect
from games.engine.game import deal
from games.engine.moves import Ask
from games.engine.rules import CLASSIC, Rules
from games.engine.view import View

SEATS = 4
WHOLE_GAME = 10_000


def sure_first(view: View, randomness: Random) -> Ask:
    """A perfect memory that never waits: a sure hit, or else anything that could hit."""
    options = analyse(view).options
    return _one_of([o for o in options if o.sure] or _guesses(options) or options, view, randomness)


def likeliest(view: View, randomness: Random) -> Ask:
    options = analyse(view).options
    most = max(option.chance for option in options)
    return _one_of([o for o in options if o.chance >= most - sharp.TIE], view, randomness)


def by_the_lessons(view: View, randomness: Random, without: Habit | None = None) -> Ask:
    """A perfect memory and the lessons' habits, or all but one of them."""
    analysis = analyse(view)

    def rank(option: Prospect) -> tuple[int, float]:
        place = priority(option, analysis)
        # Without one habit, the two kinds of question that it tells apart are alike.
        if (without, place) in ((Habit.WAIT, 0), (Habit.SECRET, 2)):
            place = 1
        return place, round(option.chance, 9)

    top = max(map(rank, analysis.options))
    return _one_of([o for o in analysis.options if rank(o) == top], view, randomness)


def _guesses(options: list[Prospect]) -> list[Prospect]:
    return [option for option in options if not option.sure and not option.sure_miss]


def _one_of(options: list[Prospect], view: View, randomness: Random) -> Ask:
    assert view.seat is not None
    return pick(options, randomness).ask(view.seat)


YARDSTICKS: dict[str, Chooser] = {
    "Easy": easy.choose,
    "Remembers 3": partial(normal.choose, span=3),
    "Normal": normal.choose,
    "Remembers 20": partial(normal.choose, span=20),
    "Remembers all": partial(normal.choose, span=WHOLE_GAME),
    "Sure hit first": sure_first,
    "Likeliest hit": likeliest,
    "The lessons": by_the_lessons,
    "Sharp": sharp.choose,
}


def daily_seat(
    choose: Chooser, seed: int, number: int, seats: int = SEATS, rules: Rules = CLASSIC
) -> tuple[list[tuple[View, Ask]], View]:
    """Deal `number` played in the Daily Deal's seat, against Normals; by default at its table too.

    Returns that seat's questions, each with its view just before, and its view of the end.
    """
    deck = rules.shuffled_pack(Random(f"skill:{seed}:{number}"))
    game, turns = deal(deck, seats, rules), []
    while game.turn is not None:
        view = game.view(game.turn)
        move = next_move(normal.choose if game.turn else choose, view, f"{seed}:{number}")
        if isinstance(move, Ask) and not move.seat:
            turns.append((view, move))
        game = game.play(move)
    return turns, game.view(0)
