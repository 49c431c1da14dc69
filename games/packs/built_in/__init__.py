"""The packs that come with the site. A key such as `make-ten.es` names one and its language."""

from functools import cache

from django.utils import translation
from django.utils.translation import gettext as _

from games.packs.built_in import first_words, letters, pictures
from games.packs.pack import CREATURES, NUMBERS, STANDARD, Pack
from games.players.language_names import LANGUAGES

_IN_EVERY_LANGUAGE = {
    "happy-families": pictures.happy_families,
    "colours-and-shapes": pictures.colours_and_shapes,
    "make-ten": pictures.make_ten,
    "letters": letters.capital_and_small,
}
_LEVELS = {f"first-words-{level}": level for level in first_words.LEVELS}


def offered(language: str) -> list[Pack]:
    """What a chooser shows. Other languages and higher levels are each pack's `versions`."""
    translated = (_translated(name, language) for name in _IN_EVERY_LANGUAGE)
    return [*STANDARD.values(), *translated, _first_words("first-words-1")]


def find(key: str, language: str) -> Pack | None:
    """A key that names no language gets the reader's."""
    name, _dot, named = key.partition(".")
    if name in _IN_EVERY_LANGUAGE:
        return _translated(name, named if named in LANGUAGES else language)
    return _first_words(name) if name in _LEVELS else STANDARD.get(name)


def versions(pack: Pack) -> list[tuple[str, Pack]]:
    """Its languages or its levels, itself among them, each with a label for the reader."""
    name = name_of(pack)
    if name in _IN_EVERY_LANGUAGE:
        return [(label, _translated(name, language)) for language, label in LANGUAGES.items()]
    if name in _LEVELS:
        label = _("Level {level}")
        return [(label.format(level=level), _first_words(key)) for key, level in _LEVELS.items()]
    return []


def name_of(pack: Pack) -> str:
    """Its key without a language. Somebody's own pack has no name."""
    name = pack.key.partition(".")[0]
    return name if name in STANDARD or name in _IN_EVERY_LANGUAGE or name in _LEVELS else ""


def title(name: str, language: str) -> str:
    """What the reader calls the pack of this name whose cards are in `language`."""
    if name in _LEVELS:
        # Translators: A pack of English words. In any other language, say that they are English.
        return _("First words {level}").format(level=_LEVELS[name])
    if name == "letters" and language == letters.ARABIC:
        return _("Arabic letters")
    return {
        NUMBERS.key: _("Playing cards"),
        CREATURES.key: _("Pond creatures"),
        "happy-families": _("Happy Families"),
        "colours-and-shapes": _("Colours and shapes"),
        "make-ten": _("Make ten"),
        "letters": _("Big and small letters"),
    }[name]


@cache
def _translated(name: str, language: str) -> Pack:
    with translation.override(language):
        sets = _IN_EVERY_LANGUAGE[name]()
        return Pack(f"{name}.{language}", title(name, language), language, sets)


@cache
def _first_words(key: str) -> Pack:
    with translation.override("en"):
        return Pack(key, title(key, "en"), "en", first_words.sets(_LEVELS[key]))
