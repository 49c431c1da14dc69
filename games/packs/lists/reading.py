"""Reading a list as sets of cards, with a remark for whatever is dropped or wrong."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from enum import Enum, auto

import regex

from games.packs.lists import cells
from games.packs.lists.cells import face_of, text_of, unquoted
from games.packs.lists.headings import headings_in
from games.packs.lists.layouts import (
    FEWEST_SETS,
    Layouts,
    Row,
    Way,
    columns,
    layouts,
    usual_width,
    with_names,
)
from games.packs.lists.lines import Line, lines_of, without_html, without_markers
from games.packs.pack import CardSet, Face
from games.players.names import tidy_name
from games.players.namesakes import characters

MOST_SETS = 200
LONGEST_FACE = 40
MOST_LINES = 6 * MOST_SETS
MOST_WORDS = 40 * MOST_SETS
"""More than any full pack has, so a longer list is refused at a glance."""
_WORD = regex.compile(r"[^\s,;:|]+")
MOST_PROBLEMS = 3
CODE_POINTS_A_LETTER = 12


class Kind(Enum):
    # Notes
    ANKI = auto()
    HEADING = auto()
    MARKERS = auto()
    COLUMNS = auto()
    REPEAT = auto()
    ALIKE = auto()
    # Problems
    TOO_FEW = auto()
    TOO_MANY = auto()
    TOO_LONG = auto()
    NOT_A_PAIR = auto()
    NOT_A_FAMILY = auto()
    NO_SET = auto()
    IN_TWO_SETS = auto()
    TWICE_IN_A_SET = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    kind: Kind
    line: int = 0
    text: str = ""
    number: int = 0
    """The other line, or how many there are."""


@dataclass(frozen=True, slots=True)
class Choices:
    """What somebody has said of their list. Anything unsaid, or that does not apply, is guessed."""

    way: str = ""
    drop_heading: bool | None = None
    drop_markers: bool | None = None


GUESS = Choices()
Seen = defaultdict[str, list[tuple[str, int, CardSet]]]
"""By a card's words: its emoji, its line and its set."""


@dataclass(slots=True)
class Reading:
    sets: list[CardSet] = field(default_factory=list)
    title: str = ""
    notes: list[Remark] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    way: Way = Way.LINES
    other_ways: list[Way] = field(default_factory=list)
    dropped_heading: bool | None = None
    dropped_markers: bool | None = None
    """Each is None if the list has nothing of the kind."""


def read(text: str, choices: Choices = GUESS) -> Reading:
    reading = Reading()
    lines, settings = lines_of(text)
    if len(lines) > MOST_LINES or (lines and len(_WORD.findall(text)) > MOST_WORDS):
        reading.problems.append(Remark(Kind.TOO_MANY, lines[: MOST_SETS + 1][-1].number))
        return reading
    if settings.keys() - {"sep"}:
        reading.notes.append(Remark(Kind.ANKI))
        found = _as_anki_says(lines, settings)
    else:
        lines = _without_extras(lines, choices, reading)
        found = layouts(lines)
    reading.way = Way(choices.way) if choices.way in found else next(iter(found))
    reading.other_ways = [way for way in found if way != reading.way]
    _note_what_is_left_out(lines, found[reading.way], reading)
    _collect(found[reading.way], reading)
    return reading


def is_too_long(text: str, most: int = LONGEST_FACE) -> bool:
    return len(text) > most * CODE_POINTS_A_LETTER or len(characters(text)) > most


def _as_anki_says(lines: list[Line], settings: dict[str, str]) -> Layouts:
    """Such a list has no headings or bullets, and says which columns are not the cards'."""
    separator = cells.ANKI.get(settings.get("separator", ""), cells.TAB)
    others = {value for name, value in settings.items() if name.endswith(" column")}
    rows = []
    for line in lines:
        every = enumerate(separator.split(line.text), start=1)
        kept = [unquoted(cell.strip()) for at, cell in every if str(at) not in others]
        if settings.get("html") == "true":
            kept = [without_html(cell) for cell in kept]
        rows.append(Row(line.number, [cells.quoted(cell) for cell in kept if cell.strip()]))
    width = usual_width(rows)
    sets = [with_names([row])[0] for row in rows] if width >= 4 else rows
    found = {Way.SETS if width > 1 else Way.LINES: sets}
    if width > 2:
        found[Way.FIRST_TWO] = [Row(row.line, row.cells[:2]) for row in rows]
    return found


def _without_extras(lines: list[Line], choices: Choices, reading: Reading) -> list[Line]:
    bare, likely = without_markers(lines)
    if bare != lines:
        reading.dropped_markers = likely if choices.drop_markers is None else choices.drop_markers
    if reading.dropped_markers:
        lines = bare
        reading.notes.append(Remark(Kind.MARKERS))
    headings, likely = headings_in(lines)
    if headings:
        reading.dropped_heading = likely if choices.drop_heading is None else choices.drop_heading
    if not reading.dropped_heading:
        return [replace(line, label="") if line in headings else line for line in lines]
    reading.notes += [Remark(Kind.HEADING, line.number, line.text) for line in headings]
    [top] = columns(headings[:1])
    if len(top.cells) == 1:
        title = tidy_name(headings[0].label or unquoted(top.cells[0]))
        reading.title = "" if is_too_long(title) else title
    return lines[len(headings) :]


def _note_what_is_left_out(lines: list[Line], rows: list[Row], reading: Reading) -> None:
    if reading.way is Way.FIRST_TWO:
        reading.notes.append(Remark(Kind.COLUMNS))
    used = {row.line for row in rows}
    if reading.way not in (Way.GROUPS, Way.COLUMNS):
        labels = (line for line in lines if line.number not in used)
        reading.notes += [Remark(Kind.HEADING, line.number, line.text) for line in labels]
    named = {row.line: row.name for row in rows if row.name and len(row.cells) == 1}
    reading.notes += [Remark(Kind.HEADING, line, name) for line, name in named.items()]


def _collect(rows: list[Row], reading: Reading) -> None:
    width = usual_width(rows)
    seen: Seen = defaultdict(list)
    for row in rows:
        found = _set_of(row, width)
        if isinstance(found, Remark):
            reading.problems.append(found)
        elif again := _met_before(found, row.line, seen):
            (reading.notes if again.kind is Kind.REPEAT else reading.problems).append(again)
        elif len(reading.sets) == MOST_SETS:
            reading.problems.append(Remark(Kind.TOO_MANY, row.line))
            return
        elif found.faces:
            reading.sets.append(found)
            for look in map(_look_of, found.faces):
                seen[look.words or look.emoji].append((look.emoji, row.line, found))
            if len(row.cells) == 1 < width:
                reading.notes.append(Remark(Kind.ALIKE, row.line, text_of(found.faces[0])))
        if len(reading.problems) == MOST_PROBLEMS:
            return
    if not reading.problems and len(reading.sets) < FEWEST_SETS:
        reading.problems.append(Remark(Kind.TOO_FEW, number=FEWEST_SETS - len(reading.sets)))


def _met_before(cards: CardSet, line: int, seen: Seen) -> Remark | None:
    """The same words are the same card, unless each has a picture of its own."""
    met = {
        face: (other_line, other)
        for face, look in zip(cards.faces, map(_look_of, cards.faces), strict=True)
        for emoji, other_line, other in seen[look.words or look.emoji]
        if emoji == look.emoji or not (emoji and look.emoji)
    }
    if not met:
        return None
    face, (other_line, other) = next(iter(met.items()))
    if list(met.values()) == [(other_line, other)] * len(other.faces) and (*met,) == cards.faces:
        return Remark(Kind.REPEAT, line, text_of(face))
    return Remark(Kind.IN_TWO_SETS, line, text_of(face), other_line)


def _set_of(row: Row, width: int) -> CardSet | Remark:
    if len(row.cells) > 1 and (len(row.cells) != width or width not in (2, 4)):
        kind = {2: Kind.NOT_A_PAIR, 4: Kind.NOT_A_FAMILY}.get(width, Kind.NO_SET)
        return Remark(kind, row.line, ", ".join(row.cells), len(row.cells))
    faces = [face for cell in row.cells if (face := face_of(unquoted(cell))) != Face()]
    name = tidy_name(unquoted(row.name)) if len(faces) == 4 else ""
    for text in (name, *(face.words or face.emoji for face in faces), *(f.emoji for f in faces)):
        if is_too_long(text):
            return Remark(Kind.TOO_LONG, row.line, text)
    looks = [_look_of(face) for face in faces]
    if len(set(looks)) <= 1:
        return CardSet(tuple(faces[:1]))
    if len(faces) != len(row.cells):
        return Remark(Kind.NOT_A_FAMILY, row.line, ", ".join(row.cells), len(faces))
    if twice := [face for face in faces if looks.count(_look_of(face)) > 1]:
        return Remark(Kind.TWICE_IN_A_SET, row.line, text_of(twice[0]))
    return CardSet(tuple(faces), name)


def _look_of(face: Face) -> Face:
    """Capitals count, since "A" and "a" are different cards."""
    return Face(face.words.replace("’", "'"), face.emoji.replace("\ufe0f", ""))
