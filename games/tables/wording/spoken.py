"""Ranks as a voice should say them. Left to itself, it reads "7s" as seven seconds."""

from django.utils.translation import pgettext_lazy

from games.engine.cards import RANKS
from games.packs.pack import NUMBERS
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
