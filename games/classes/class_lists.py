"""Reading pupils' names from a list as people type it, or paste it from a register."""

from collections.abc import Sequence

import regex
from django.utils.translation import gettext as _

from games.classes.exceptions import ClassError
from games.packs.lists import cells
from games.packs.lists.lines import Line, lines_of, without_markers
from games.players.names import is_too_long, isolated, tidy_name
from games.players.namesakes import LONGEST_NAME, characters

_WHOSE = r"(?:(?:pupil|student|child|legal|preferred|full)(?:['’]?s)? )?"
_HEADINGS = {
    kind: regex.compile(rf"{_WHOSE}(?:{words}):?", regex.I)
    for kind, words in {
        "first": r"(?:first|given|fore)[ _-]?names?|first|prénoms?|vornamen?|primeiro nome|名"
        r"|الاسم الأول",
        "last": r"(?:last|family|sur)[ _-]?names?|last|nom de famille|nachname|familienname"
        r"|apellidos?|sobrenome|姓|اسم العائلة|اللقب",
        "name": r"names?|pupils?|students?|child|noms?|élèves?|namen|schüler|nombres?|alumnos?"
        r"|nomes?|alunos?|姓名|名字|学生|الاسم|اسم الطالب|الطالب",
    }.items()
}
_SEPARATORS = (cells.TAB, cells.BAR, cells.SEMICOLON, cells.ANY_COMMA)
_NOT_A_NAME = regex.compile(r".*[\d@].*|\P{L}*|\p{Latin}\.?")
"""Beside a name: a number, a date, an address, or one letter for a set or a gender."""
_WORD = regex.compile(r"\p{L}{2}")
_AND = regex.compile(r" (?:and|&|et|und) ")
_TITLE = regex.compile(r"\b(?:class|year|grade|list|register|clase|classe|klasse|turma)\b", regex.I)
TITLE_LINES = 5
FEWEST_IN_A_LINE = 4
"""Words. So many in a list's only line are a name each."""


def names_in(text: str) -> list[str]:
    """Given names first. Raises ClassError for one that cannot be made short enough."""
    lines, _likely = without_markers(lines_of(text)[0])
    lines = [line for line in lines if not line.label]
    if not lines:
        return []
    separator = max(_SEPARATORS, key=lambda each: _lines_cut(lines, each))
    rows = [_cells(line.text, separator) for line in lines]
    if (found := _under_headings(rows)) is None:
        found = _without_headings(lines, rows, separator)
    return [_shortened(name) for each in found if (name := tidy_name(each))]


def _lines_cut(lines: Sequence[Line], separator: cells.Separator) -> int:
    return sum(bool(separator.search(line.text)) for line in lines)


def _cells(text: str, separator: cells.Separator) -> list[str]:
    return [cells.unquoted(cell.strip()).strip() for cell in separator.split(text)]


def _under_headings(rows: list[list[str]]) -> list[str] | None:
    """Beside "Prénom", "Nom" is the surname, and beside "Apellidos", "Nombre" is the first name."""
    for at, row in enumerate(rows[:TITLE_LINES]):
        found = {
            kind: column
            for column, cell in reversed(list(enumerate(row)))
            for kind, pattern in _HEADINGS.items()
            if pattern.fullmatch(cell)
        }
        if columns := [found[kind] for kind in ("first", "name", "last") if kind in found]:
            if len(columns) == 3:
                del columns[1]
            below = [each for each in rows[at + 1 :] if each != row]
            if len(row) == 1:
                return [_given_name_first(", ".join(each)) for each in below]
            return [
                " ".join(_given_name_first(each[key]) for key in columns if key < len(each))
                for each in below
            ]
    return None


def _without_headings(
    lines: list[Line], rows: list[list[str]], separator: cells.Separator
) -> list[str]:
    rows = [_names_among(row) for row in rows]
    while len(rows) > 2 and _is_title(lines, rows):
        lines, rows = lines[1:], rows[1:]
    # A child whose every cell has a digit, as in "Mia 2, 3B", must not be lost.
    rows = [
        row or [cell for cell in _cells(line.text, separator) if _WORD.match(cell)][:1]
        for line, row in zip(lines, rows, strict=True)
    ]
    widths = {len(row) for row in rows if row}
    if len(rows) == 1 and len(words := lines[0].text.split()) >= FEWEST_IN_A_LINE and widths == {1}:
        return words
    by_commas = separator is cells.ANY_COMMA
    if len(rows) == 1 or (by_commas and max(widths, default=0) > 2 and len(rows) < 4 * len(widths)):
        listed = (each for row in rows for cell in row for each in _AND.split(f" {cell} "))
        return [_given_name_first(each) for each in listed]
    # "Smith, Mia" is typed with a space, and a spreadsheet's columns are saved without one.
    typed = by_commas and any(regex.search(r", |[，،]", line.text) for line in lines)
    if not typed and 2 * sum(" " in row[0] for row in rows if row) > len(rows):
        return [_given_name_first(row[0]) for row in rows if row]
    return [_given_name_first((", " if typed else " ").join(row[:2])) for row in rows]


def _names_among(row: list[str]) -> list[str]:
    filled = [cell for cell in row if cell]
    return [cell for cell in filled if len(filled) == 1 or not _NOT_A_NAME.fullmatch(cell)]


def _is_title(lines: list[Line], rows: list[list[str]]) -> bool:
    """A lone word may be a name, and stays. A stray title is easier to see than a lost child."""
    if not lines[0].marked and all(line.marked for line in lines[1:]):
        return True
    if len(rows[0]) > 1 or " " not in (words := " ".join(rows[0])):
        return not rows[0]
    numbered = [regex.search(r"\d", " ".join(row)) for row in rows[2:]]
    return bool(_TITLE.search(words)) and not any(numbered)


def _given_name_first(name: str) -> str:
    return " ".join(reversed(cells.cut(name, cells.ANY_COMMA)[:2]))


def _shortened(name: str) -> str:
    """To a first name and an initial, if the whole does not fit on a seat."""
    first, *rest = name.split(" ")
    rest = [word for word in rest if word[0].isalpha()]
    initial = [f"{first} {characters(rest[-1])[0]}."] if rest else []
    for each in (name, *initial, first):
        if not is_too_long(each):
            return each
    sentence = _("“{name}” is too long for a name. Please use up to {most} letters.")
    raise ClassError(sentence.format(name=isolated(f"{name[:LONGEST_NAME]}…"), most=LONGEST_NAME))
