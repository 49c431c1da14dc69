"""Which of a pack's sets one game uses."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random, SystemRandom

from games.packs.pack import Face, Pack

FAMILIES = 7
"""With more, asking for one card at a time takes too long."""
SETS_BY_LENGTH = ((12, 13), (20, 10))
"""The longest face's length, and how many sets of such faces fit a hand on the smallest phone."""
SETS_OF_LONGER = 7
LOOK_BACK = 30
"""Games. This many deal every set of the biggest pack."""


def handful_size(pack: Pack) -> int:
    if pack.faces_in_a_set == 4:
        return min(FAMILIES, len(pack.sets))
    longest = max((_length(face) for each in pack.sets for face in each.faces), default=0)
    fit = next((sets for length, sets in SETS_BY_LENGTH if longest <= length), SETS_OF_LONGER)
    return min(fit, len(pack.sets))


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


def _length(face: Face) -> int:
    return len(face.words)
