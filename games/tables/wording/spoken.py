"""Ranks and names as a voice should say them. Left to itself, it reads "7s" as seven seconds."""

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy

from games.engine.cards import RANKS
from games.packs.pack import NUMBERS
from games.players.ready_made import ANIMALS
from games.tables.play.state import SeatState
from games.tables.wording.naming import SOMEONE, is_made_up, names_shown
from games.tables.wording.ranks import ranks_called

_SAID = (
    # Translators: what the voice says for a rank in "Do you have any ...?". Words, never digits.
    pgettext_lazy("read aloud", "aces"),
    pgettext_lazy("read aloud", "twos"),
    pgettext_lazy("read aloud", "threes"),
    pgettext_lazy("read aloud", "fours"),
    pgettext_lazy("read aloud", "fives"),
    pgettext_lazy("read aloud", "sixes"),
    pgettext_lazy("read aloud", "sevens"),
    pgettext_lazy("read aloud", "eights"),
    pgettext_lazy("read aloud", "nines"),
    pgettext_lazy("read aloud", "tens"),
    pgettext_lazy("read aloud", "jacks"),
    pgettext_lazy("read aloud", "queens"),
    pgettext_lazy("read aloud", "kings"),
)


def ranks_aloud() -> dict[str, str]:
    """What to say for what is written, where that has the rank's own digit or letter in it.

    A bare number is left to the voice, because it cannot be told from a count.
    """
    aloud = {}
    for rank, said in zip(RANKS, map(str, _SAID), strict=True):
        written = str(ranks_called(rank, NUMBERS))
        if rank in written and written != said and not written.isdigit():
            aloud[written] = said
    return aloud


def names_aloud(seats: Sequence[SeatState]) -> dict[str, object]:
    """Which names nobody typed, and what to call a player whose name a voice is not given."""
    stored = tuple((seat.name, seat.name_key, seat.face) for seat in seats)
    named = list(zip(names_shown(stored), stored, strict=True))
    return {
        "made_up": [name for name, each in named if is_made_up(*each)],
        "animals": {name: str(ANIMALS[face]) for name, (*_, face) in named if face in ANIMALS},
        "unknown": gettext(SOMEONE),
    }
