"""Names and titles that we made up. Each is stored in English with a key, and worded when shown.

A key counts only beside its own English, so whatever is written over that is left alone.
"""

from collections.abc import Iterator

from django.utils.translation import gettext, gettext_noop, pgettext

from games.computers.companies import CAST
from games.players import ready_made
from games.players.languages import Form
from games.players.namesakes import appearance, told_apart
from games.tables.play.requests import RequestState
from games.tables.play.state import Options, SeatState

# Translators: The name left at a table by a player whose data has been erased.
SOMEONE = gettext_noop("Someone")
SOMEONE_KEY = "someone"
_COMPUTERS = {name.lower(): name for name in CAST}
_NOTES = {
    "Wren": "a lively girl",
    "Buck": "a sporty boy",
    "Tess": "a keen girl",
    "Mabel": "a fond grandmother",
    "Otto": "an old sailor, a man",
    "June": "a gardener, a woman",
}
PRACTICE = "again"
# Translators: The title of a game that counts towards nothing.
_TITLES: dict[str, str] = {PRACTICE: gettext_noop("Practice")}


def name_shown(name: str, key: str, face: str = "") -> str:
    return _worded(name, key, face) or name


def is_made_up(name: str, key: str, face: str) -> bool:
    return _worded(name, key, face) is not None


def _worded(name: str, key: str, face: str) -> str | None:
    """A computer's key is its face. Any number that tells two names apart is kept."""
    if parts := ready_made.parts_of(key):
        english, worded = ready_made.in_english(*parts), ready_made.ready_made_name(*parts)
    elif key == SOMEONE_KEY:
        english, worded = SOMEONE, gettext(SOMEONE)
    elif face in _COMPUTERS:
        english, worded = _COMPUTERS[face], computer_name(face)
    else:
        return None
    stem, _, number = name.rpartition(" ")
    if stem == english and number.isdigit():
        return f"{worded} {number}"
    return worded if name == english else None


def shown_name(person: SeatState | RequestState) -> str:
    return name_shown(person.name, person.name_key, person.face)


def computer_name(face: str) -> str:
    return pgettext("computer", _COMPUTERS[face])


def names_shown(named: tuple[tuple[str, str, str], ...]) -> tuple[str, ...]:
    """Of one table's names, keys and faces.

    A typed name may look like another's translation, or like this language's "You".
    """
    names = [name for name, _key, _face in named]
    you = appearance(gettext("You"))
    worded = {
        place: shown
        for place, each in enumerate(named)
        if (shown := name_shown(*each)) != names[place] or appearance(shown) == you
    }
    for place, shown in worded.items():
        names[place] = told_apart(shown, [you, *names[:place], *names[place + 1 :]])
    return tuple(names)


def add_title(kind: str, english: str) -> None:
    """An app's title for its tables, marked with `gettext_noop`. It may have a {number}."""
    _TITLES[kind] = english


def stored_title(kind: str, number: int = 0) -> dict[str, str]:
    """A table's two columns."""
    return {"title": _TITLES[kind].format(number=number), "title_key": f"{kind} {number}"}


def shown_title(options: Options) -> str:
    return title_shown(options.title, options.title_key)


def title_shown(title: str, key: str) -> str:
    kind, _, number = key.partition(" ")
    if kind in _TITLES and title == _TITLES[kind].format(number=number):
        return gettext(_TITLES[kind]).format(number=number)
    return title


def forms() -> Iterator[Form]:
    for name in CAST:
        note = (
            f"A computer player: {_NOTES[name]}. Keep the name, or spell its sound in your script."
        )
        yield Form("computer", name, note)
