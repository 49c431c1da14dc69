"""Telling apart names that look alike. The answer is the same in every language."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex

LONGEST_NAME = 20

_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\u2800]")


def look_alike(name: str, other: str) -> bool:
    return appearance(name) == appearance(other)


def told_apart(name: str, others: Iterable[str]) -> str:
    """`name`, with a number after it if it would look like one of `others`, or like "You"."""
    taken = {appearance(other) for other in others}
    stem = "".join(characters(name)[: LONGEST_NAME - 2]).rstrip()
    candidates = (name if number == 1 else f"{stem} {number}" for number in count(1))
    return next(
        candidate
        for candidate in candidates
        if (seen := appearance(candidate)) not in taken and seen.strip(".!") != "you"
    )


def characters(name: str) -> list[str]:
    """As a reader counts them."""
    return regex.findall(r"\X", name)


def appearance(name: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", name).casefold())
