"""The habits that give Sharp most of its lead, as rules that a person can follow.

`python -m benchmarks.habits` measures what each is worth.
"""

from enum import StrEnum, auto

from games.computers.analysis import Analysis
from games.computers.prospects import Prospect
from games.engine.view import View

LAST_CARDS = 4
"""With no more than this in the pond, a secret is no longer worth keeping."""


class Habit(StrEnum):
    LISTEN = auto()
    """Remember who has what. Take a sure book, and otherwise ask where a hit is likeliest."""
    SECRET = auto()
    """Ask again for what the table knows that you hold, before you show it anything new."""
    WAIT = auto()
    """Leave a sure catch that would show something new, until it is sure to make a book."""


def has_secrets(view: View) -> bool:
    """Keeping them loses books with two players, and the lessons are for the classic cards."""
    rules = view.rules
    return view.seats > 2 and not (rules.pairs or rules.short or rules.named)


def secrets_matter(view: View) -> bool:
    return has_secrets(view) and view.pond > LAST_CARDS


def is_sure_book(option: Prospect, view: View) -> bool:
    """It may take more than one question, each of them sure."""
    return bool(option.sure) and (option.located == 4 or view.rules.pairs)


def priority(option: Prospect, analysis: Analysis) -> int:
    """The habits ask the likeliest hit among the questions that come highest here."""
    if is_sure_book(option, analysis.view):
        return 3
    if not secrets_matter(analysis.view) or analysis.has_shown(option):
        return 2
    return 0 if option.sure else 1
