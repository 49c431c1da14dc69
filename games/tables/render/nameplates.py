"""Where a name breaks into two lines. A narrow seat shows only the start of each."""

from itertools import takewhile

import regex

LONG_CHINESE = regex.compile(r"\p{Han}{4,}")


def name_breaks(names: tuple[str, ...]) -> tuple[int, ...]:
    """Never inside a word: after the first, or before the word in which like names differ."""
    return tuple(
        _break(name, names[:number] + names[number + 1 :]) for number, name in enumerate(names)
    )


def _break(name: str, others: tuple[str, ...]) -> int:
    if LONG_CHINESE.fullmatch(name):
        # Chinese has no spaces, and a ready-made name's animal is its second half.
        return len(name) // 2
    shared = max((_letters_shared(name, other) for other in others), default=0)
    starts = [gap.end() for gap in regex.finditer(r"[ -](?=.)", name)]
    return max((at for at in starts if at <= shared + 1), default=starts[0] if starts else 0)


def _letters_shared(name: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, name, other)))
