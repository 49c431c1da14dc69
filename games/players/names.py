"""Ready-made names, and the tidying of typed ones."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

LONGEST_NAME = 20
# A family emoji is eleven code points, so a limit on what is seen needs one on what is stored.
MOST_CODE_POINTS = 240

ANIMALS = {
    "fox": gettext_lazy("Fox"),
    "bear": gettext_lazy("Bear"),
    "rabbit": gettext_lazy("Rabbit"),
    "owl": gettext_lazy("Owl"),
    "cat": gettext_lazy("Cat"),
    "dog": gettext_lazy("Dog"),
    "panda": gettext_lazy("Panda"),
    "lion": gettext_lazy("Lion"),
    "koala": gettext_lazy("Koala"),
    "pig": gettext_lazy("Piglet"),
    "mouse": gettext_lazy("Mouse"),
    "tiger": gettext_lazy("Tiger"),
}
ADJECTIVES = {
    "sunny": gettext_lazy("Sunny"),
    "merry": gettext_lazy("Merry"),
    "brave": gettext_lazy("Brave"),
    "clever": gettext_lazy("Clever"),
    "lucky": gettext_lazy("Lucky"),
    "gentle": gettext_lazy("Gentle"),
    "jolly": gettext_lazy("Jolly"),
    "swift": gettext_lazy("Swift"),
    "cosy": gettext_lazy("Cosy"),
    "bright": gettext_lazy("Bright"),
    "kind": gettext_lazy("Kind"),
    "bouncy": gettext_lazy("Bouncy"),
    "happy": gettext_lazy("Happy"),
    "nimble": gettext_lazy("Nimble"),
    "plucky": gettext_lazy("Plucky"),
    "wise": gettext_lazy("Wise"),
}

# Joiners and tag characters stay: emoji, Persian and Indic scripts need them.
_UNWANTED = regex.compile(r"[[\p{Cc}\p{Cf}\p{Cs}]--[\u200c\u200d\U000e0020-\U000e007f]]", regex.V1)
_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\u2800]")
_TOWERS_OF_MARKS = regex.compile(r"(\p{M}{4})\p{M}+")


def ready_made_name(adjective: str, animal: str) -> str:
    return _("{adjective} {animal}").format(adjective=ADJECTIVES[adjective], animal=ANIMALS[animal])


def tidy_name(typed: str) -> str:
    """Trimmed, without control or direction characters, and empty if nothing would be seen."""
    words = (_UNWANTED.sub("", word) for word in typed.split())
    name = unicodedata.normalize("NFC", " ".join(word for word in words if word))
    return _TOWERS_OF_MARKS.sub(r"\1", name) if _INVISIBLE.sub("", name) else ""


def is_too_long(name: str) -> bool:
    return len(name) > MOST_CODE_POINTS or len(_characters(name)) > LONGEST_NAME


def is_reserved(name: str) -> bool:
    """The table calls each reader "You", so nobody else can be."""
    return _look(name).strip(".!") in {"you", _look(_("You"))}


def look_alike(name: str, other: str) -> bool:
    return _look(name) == _look(other)


def told_apart(name: str, others: Iterable[str]) -> str:
    """`name`, with a number after it if it would look like one of `others`."""
    taken = {_look(other) for other in others}
    stem = "".join(_characters(name)[: LONGEST_NAME - 2]).rstrip()
    candidates = (name if number == 1 else f"{stem} {number}" for number in count(1))
    return next(
        candidate
        for candidate in candidates
        if _look(candidate) not in taken and not is_reserved(candidate)
    )


def _characters(name: str) -> list[str]:
    return regex.findall(r"\X", name)


def _look(name: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", name).casefold())
