"""Which of a pack's sets one game uses."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, islice
from random import Random, SystemRandom
from unicodedata import category, east_asian_width

from games.engine.rules import RANK_COUNTS
from games.packs.pack import Face, Pack

SETS_THAT_FIT = ((6, 16), (10, 12), (22, 8))
"""A width in letters, and how many cards so wide the smallest phone shows, in its four rows."""
FAMILIES_THAT_FIT = ((9, 9), (10, 7), (13, 6), (15, 5))
"""The same for three cards of each."""
MOST_FAMILIES = 7
"""With more, asking for one card at a time takes too long."""
FEWEST, MOST = min(RANK_COUNTS), max(RANK_COUNTS)
PICTURE_WIDTH = 2
LOOK_BACK = 50
"""Games. This many deal every set of the biggest pack."""


def handful_size(pack: Pack) -> int:
    """As many sets as one hand could show, were they the widest."""
    families = pack.faces_in_a_set == 4
    fits, most = (FAMILIES_THAT_FIT, MOST_FAMILIES) if families else (SETS_THAT_FIT, MOST)
    widths = sorted((max(map(_width, each.faces)) for each in pack.sets), reverse=True)
    alike = (next((fit for limit, fit in fits if width <= limit), FEWEST) for width in widths)
    return sum(used <= 1 for used in accumulate(Fraction(1, fit) for fit in islice(alike, most)))


def handful(pack: Pack, earlier: Sequence[Pack] = (), chance: Random | None = None) -> Pack:
    """The sets that have waited longest. `earlier` are the handfuls before it, the latest last."""
    size = handful_size(pack)
    if size == len(pack.sets):
        return pack
    last_dealt = {each: game for game, dealt in enumerate(earlier) for each in dealt.sets}
    queue = (chance or SystemRandom()).sample(range(len(pack.sets)), len(pack.sets))
    queue.sort(key=lambda place: last_dealt.get(pack.sets[place], -1))
    taken = {pack.sets[place] for place in queue[:size]}
    if any(taken == set(dealt.sets) for dealt in earlier):
        # Otherwise the two halves of an alphabet would take turns for ever.
        del queue[size - 1]
    return replace(pack, sets=tuple(pack.sets[place] for place in sorted(queue[:size])))


def _width(face: Face) -> int:
    """A Chinese letter is as wide as two, and an accent takes no room."""
    letters = [letter for letter in face.words if category(letter) not in ("Mn", "Cf")]
    wide = sum(east_asian_width(letter) in ("W", "F") for letter in letters)
    return len(letters) + wide + PICTURE_WIDTH * bool(face.emoji or face.art)
