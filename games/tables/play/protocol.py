"""What a browser sends about a table. A form and a socket message have the same fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import orjson

MOST_DIGITS = 15
LONGEST_WORD = 40
MOVES = ("ask", "fish")
"""Each is also the name of the phase, and of the form, in which it is made."""
FORMS = {"ask": "ask", "fish": "fish", "pass": "reveal"}
"""By phase, the id and the `do` of the table's form."""


@dataclass(frozen=True, slots=True)
class Seen:
    """How far one screen has got."""

    stage: str = ""
    """The game and the viewer's seat in it. When this changes, the page is loaded afresh."""
    step: int | None = None
    look: str = ""
    """A digest of all else that the board shows, such as names."""


@dataclass(frozen=True, slots=True)
class Message:
    """Whatever is missing or malformed is None or empty. Reading one never fails."""

    do: str = ""
    id: int | None = None
    version: int | None = None
    rank: str = ""
    target: int | None = None
    player: int | None = None
    reaction: str = ""
    seen: Seen = Seen()
    waiting: int | None = None
    """Seconds for which the screen has been waiting for its owner."""
    absent: bool = False
    """The browser has been away so long that a recap is better than every step."""
    answered: int | None = None
    """The step whose question the sender has just answered on their own screen."""
    request: int | None = None
    """The seat request that was on show when this answer to it was chosen."""

    @property
    def is_move(self) -> bool:
        return self.do in MOVES

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> "Message":
        words = {
            name: str(value).strip()[:LONGEST_WORD]
            for name in fields
            if type(value := fields[name]) in (str, int)
        }
        number = {
            name: int(text)
            for name, text in words.items()
            if text.isdecimal() and len(text) <= MOST_DIGITS
        }.get
        # A button carries one field, and this one must say both what and who.
        returning = number("returning")
        return cls(
            do="back" if returning else words.get("do", ""),
            id=number("id"),
            version=number("version"),
            rank=words.get("rank", "").upper(),
            target=number("target"),
            player=returning or number("player"),
            reaction=words.get("reaction", ""),
            seen=Seen(words.get("stage", ""), number("step"), words.get("look", "")),
            waiting=number("waiting"),
            absent=words.get("absent", "") == "1",
            answered=number("answered"),
            request=number("request"),
        )

    @classmethod
    def from_json(cls, text: str | None) -> "Message":
        try:
            fields = orjson.loads(text or "")
        except ValueError:
            return cls()
        return cls.from_fields(fields) if isinstance(fields, dict) else cls()
