"""Keys on the page for a code's letters, for those whose keyboard has no Latin ones."""

from dataclasses import dataclass
from typing import NamedTuple

from games.lobby.letters import LENGTH, WORDS, latin_letters
from games.players.languages import active_language

OTHER_SCRIPTS = {"ar", "zh"}


class PadKey(NamedTuple):
    letter: str
    word: str
    makes: str


def reads_another_script() -> bool:
    return active_language().split("-")[0] in OTHER_SCRIPTS


@dataclass(frozen=True, slots=True)
class Pad:
    begun: str

    @classmethod
    def after(cls, typed: str) -> "Pad":
        return cls(latin_letters(typed)[:LENGTH])

    @property
    def keys(self) -> list[PadKey]:
        return [
            PadKey(letter, str(word), (self.begun + letter)[:LENGTH])
            for letter, word in WORDS.items()
        ]

    @property
    def rubbed_out(self) -> str:
        return self.begun[:-1]

    @property
    def is_full(self) -> bool:
        return len(self.begun) == LENGTH

    @property
    def worded(self) -> bool:
        """Whoever cannot read the letters finds each key by its spelling word."""
        return reads_another_script()
