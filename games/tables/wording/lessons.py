"""The lessons' titles and rules, and what is said before each of their positions."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.computers.habits import Habit


class Lesson(NamedTuple):
    habit: Habit
    title: str
    rule: str
    prompts: tuple[str, ...]
    """One for each position."""


def lesson_for(habit: Habit) -> Lesson:
    match habit:
        case Habit.LISTEN:
            title = _("Listen and remember")
            rule = _(
                "Every question shows what its asker holds. "
                "If you know where all four cards are, ask for them at once. "
                "If not, ask whoever is most likely to have one."
            )
            prompts = (
                _("Somebody has just shown a card that you need. Who?"),
                _("Cards that change hands are seen by everyone. Can you make a book?"),
                _("A book can be in several hands. Where will you start?"),
            )
        case Habit.SECRET:
            title = _("Keep your secrets")
            rule = _(
                "With three or more players, ask again for what everyone knows you hold, "
                "even if it must miss. Stop when the pond is down to four cards."
            )
            prompts = (
                _("Which question tells the others nothing new?"),
                _("Two of a kind are tempting. Are they worth giving away?"),
                _("The pond is nearly empty, so secrets matter less. What can you catch?"),
            )
        case Habit.WAIT:
            title = _("Wait for the whole book")
            rule = _(
                "With three or more players, wait if asking would give a secret away, "
                "even when you know who has the card. "
                "Ask once you know where all four are, or the pond is down to four cards."
            )
            prompts = (
                _("You know who has a card that you need. But could you keep it?"),
                _("You could win two cards now. But do you know where the fourth is?"),
                _("Count the cards that you know about. Is it time?"),
            )
    return Lesson(habit, title, rule, prompts)
