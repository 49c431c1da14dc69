"""Where a name breaks into two lines. A narrow seat shows only the start of each."""

from itertools import takewhile

import regex

LONG_CHINESE = regex.compile(r"\p{Han}{4,}")
SURELY_SHOWN = 4
"""Letters of a line that fit on the narrowest seat."""
_JOINED = regex.compile(r"\p{Joining_Type=D}\p{M}*\K(?=[\p{Joining_Type=D}\p{Joining_Type=R}])")


def name_breaks(names: tuple[str, ...]) -> tuple[int, ...]:
    """After the first word; but names that begin alike break just before they differ."""
    return tuple(
        _break(name, names[:number] + names[number + 1 :]) for number, name in enumerate(names)
    )


def _break(name: str, others: tuple[str, ...]) -> int:
    shared = max((_letters_shared(name, other) for other in others), default=0)
    if shared < SURELY_SHOWN:
        # Chinese has no spaces, and a ready-made name's animal is its second half.
        return len(name) // 2 if LONG_CHINESE.fullmatch(name) else name.find(" ") + 1
    word = name.rfind(" ", 0, shared + 1) + 1
    if word and shared - word < SURELY_SHOWN:
        return word
    # Never inside what is seen as one character, nor between Arabic letters that join.
    starts = {each.start() for each in regex.finditer(r"\X", name[: shared + 1])}
    return max(starts - {join.start() for join in _JOINED.finditer(name)})


def _letters_shared(name: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, name, other)))
