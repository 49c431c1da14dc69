"""What a finished try brought in, and something true and kind to say about it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from dailydeal.attempts import table_of
from dailydeal.deals import PLAYER_SEAT
from dailydeal.leaderboard import Spread
from dailydeal.models import Attempt
from games.engine.cards import Rank
from games.tables.wording.ranks import CREATURES

A_CROWD = 10
"""With fewer players than this, a percentage says little."""
GOOD_SKILL = 75


@dataclass(frozen=True, slots=True)
class Catch:
    """Only what its own player saw."""

    creatures: tuple[tuple[Rank, str], ...] = ()
    """The rank and name of each book's, in the order they were made."""
    cards_won: int = 0

    @classmethod
    def of(cls, attempt: Attempt) -> "Catch":
        if not (table := table_of(attempt)) or not table.game:
            return cls()
        view = table.game.view(PLAYER_SEAT)
        own = [asked for asked in view.questions if asked.seat == PLAYER_SEAT]
        return cls(
            tuple((rank, str(CREATURES[rank][0])) for rank in view.books[PLAYER_SEAT]),
            sum(len(asked.given) for asked in own),
        )


def cheer(books: int, spread: Spread, par: int | None, skill: int | None, cards_won: int) -> str:
    """The best of what is true."""
    others, beaten = spread.finishers - 1, spread.percent_beaten(books) or 0
    if books and others > 0 and not any(spread.players[books + 1 :]):
        return _("Nobody has caught more!")
    if spread.finishers >= A_CROWD and beaten >= 50:
        return _("You beat {percent}% of the other players.").format(percent=beaten)
    if books and par is not None and books >= par:
        return _("That beats the target. What a catch!") if books > par else _("Right on target!")
    if skill is not None and skill >= GOOD_SKILL:
        return _("You asked well. The rest was luck.")
    if not books and cards_won:
        return ngettext(
            "You still reeled in {count} card.", "You still reeled in {count} cards.", cards_won
        ).format(count=cards_won)
    return _("Every catch counts.") if books else _("New fish come every day.")
