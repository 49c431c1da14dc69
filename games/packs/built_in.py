"""The packs that come with the site. A key such as `make-ten.es` names one and its language."""

from string import ascii_uppercase

from games.packs.pack import STANDARD, CardSet, Face, Pack
from games.players.language_names import LANGUAGES


def offered(language: str) -> list[Pack]:
    """In the order in which a reader of `language` is shown them."""
    return [*STANDARD.values(), _make_ten(language), _letters(language)]


def find(key: str, language: str) -> Pack | None:
    """A key that names no language gets the reader's."""
    name, _, named = key.partition(".")
    packs = offered(named if named in LANGUAGES else language)
    return next((pack for pack in packs if pack.key.partition(".")[0] == name), None)


def _make_ten(language: str) -> Pack:
    sets = (CardSet(tuple(Face(str(n)) for n in sorted({low, 10 - low}))) for low in range(6))
    return Pack(f"make-ten.{language}", "Make ten", language, tuple(sets))


def _letters(language: str) -> Pack:
    sets = (CardSet((Face(letter), Face(letter.lower()))) for letter in ascii_uppercase)
    return Pack(f"letters.{language}", "Big and small letters", language, tuple(sets))
