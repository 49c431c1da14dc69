"""The ways in which lines can be read as sets, and which of them is likeliest."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from games.packs.lists import cells
from games.packs.lists.cells import cut, cut_family, cut_words
from games.packs.lists.lines import Line

FEWEST_SETS = 4


class Way(StrEnum):
    SETS = "sets"
    """A line is a pair or a family."""
    FIRST_TWO = "first-two"
    """A line is a pair, and its other columns are left out."""
    GROUPS = "groups"
    """Two or four lines together are a set."""
    COLUMNS = "columns"
    """A column of a spreadsheet is a set."""
    WORDS = "words"
    """Each item in a line is a card."""
    LINES = "lines"
    """Each whole line is a card."""


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: list[str]
    name: str = ""


Layouts = dict[Way, list[Row]]
"""The likeliest comes first."""


def usual_width(rows: Iterable[Row]) -> int:
    """Of the rows with more than one cell. In a tie, a width that a set can have wins."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths, key=lambda width: (widths[width], width in (2, 4)), default=1)


def columns(lines: list[Line]) -> list[Row]:
    """Each line, cut at the separator that serves the most lines."""
    options = [[Row(line.number, cut(line.text, each)) for line in lines] for each in cells.SURE]
    best = max(options, key=_cut_lines)
    families = [Row(line.number, *cut_family(line.text)) for line in lines]
    if any(row.name for row in families) and 2 * _cut_lines(families, 3) > _cut_lines(best):
        return families
    if not _cut_lines(best):
        # Such as the commas after "said," and "was,", or the bars of a table with one column.
        ends = "\t |,，、،" + ";" * (sum(line.text.endswith(";") for line in lines) > 1)
        return [Row(line.number, [line.text.strip(ends) or line.text]) for line in lines]
    if usual_width(best) > 2:
        return best
    # Somebody who types pairs may well change separator part of the way down.
    return [
        next((each for each in others if len(each.cells) == 2), row)
        if row.cells == [line.text]
        else row
        for line, row, *others in zip(lines, best, *options, strict=True)
    ]


def layouts(lines: list[Line]) -> Layouts:
    groups = _groups(lines)
    lines = [line for line in lines if not line.label] or lines
    rows = columns(lines)
    whole = [
        row if len(row.cells) == 1 else Row(line.number, [line.text])
        for line, row in zip(lines, rows, strict=True)
    ]
    if _cut_lines(rows):
        return _with_separators(lines, rows, whole)
    found = _without_separators(whole)
    if not groups:
        return found
    likely = len(groups) >= FEWEST_SETS and (len(groups[0].cells) == 2 or groups[0].name)
    return {Way.GROUPS: groups} | found if likely else found | {Way.GROUPS: groups}


def with_names(rows: list[Row]) -> list[Row]:
    """Five columns are a family's name and its four cards."""
    if usual_width(rows) != 5:
        return rows
    return [
        Row(row.line, row.cells[1:], row.cells[0]) if len(row.cells) > 1 and not row.name else row
        for row in rows
    ]


def _with_separators(lines: list[Line], rows: list[Row], whole: list[Row]) -> Layouts:
    if len(lines) == 1 and (pairs := _pairs_in_one_line(lines[0])):
        return {Way.SETS: pairs, Way.WORDS: _singly(pairs)}
    width, tabbed = usual_width(rows), any("\t" in line.text.strip() for line in lines)
    regular = sum(len(row.cells) in (1, width) for row in rows)
    if len(rows) == 1 and len(listed := cut(lines[0].text, cells.LISTED)) > max(width, 3):
        rows, width = [Row(rows[0].line, listed)], len(listed)
    found = {Way.SETS: with_names(rows), Way.WORDS: _singly(rows), Way.LINES: whole}
    if width > 2 and len(rows) > 1:
        found[Way.FIRST_TWO] = [Row(row.line, row.cells[:2]) for row in rows]
    is_grid = tabbed and width >= FEWEST_SETS and all(len(row.cells) == width for row in rows)
    if is_grid and len(rows) in (2, 4, 5):
        down = zip(*(row.cells for row in rows), strict=True)
        found[Way.COLUMNS] = with_names([Row(rows[0].line, list(column)) for column in down])
    if tabbed or width > 2:
        del found[Way.LINES]
    if 2 * _cut_lines(rows) < len(rows) and Way.LINES in found:
        first = Way.LINES
    elif width > 2 and _runs_on(lines):
        first = Way.WORDS
    elif len(rows) < FEWEST_SETS:
        begun = width == 2 or (width == 4 and (len(rows) > 1 or rows[0].name))
        first = Way.SETS if begun and regular == len(rows) else Way.WORDS
    elif width == 5:
        small = sum(row.cells[0].islower() for row in rows)
        named = 2 * small < len(rows) or any(row.name for row in rows)
        first = Way.SETS if named and 2 * regular > len(rows) else Way.WORDS
    else:
        first = Way.SETS if width < 5 and 2 * regular > len(rows) else Way.WORDS
    if first is Way.WORDS and (len(rows) < FEWEST_SETS or width not in (2, 4, 5)):
        del found[Way.SETS]
    if width > 3 and not tabbed:
        found.pop(Way.FIRST_TWO, None)
    return {first: found[first]} | found


def _without_separators(whole: list[Row]) -> Layouts:
    found = {Way.LINES: whole}
    if len(whole) == 1 and len(slashed := cut(whole[0].cells[0], cells.SLASH)) >= FEWEST_SETS:
        return {Way.WORDS: _singly([Row(whole[0].line, slashed)])} | found
    tight = [Row(row.line, cut(row.cells[0], cells.TIGHT)) for row in whole]
    if len(whole) > 1 and all(len(row.cells) == 2 for row in tight):
        # "dog-perro" is a pair, but "twenty-one" and "twenty-two" are not.
        return {Way.SETS: tight} | found if _all_differ(tight) else found
    spaced = [Row(row.line, cut_words(row.cells[0])) for row in whole]
    if 2 * _cut_lines(spaced) <= len(spaced):
        return found
    if len(whole) > 1 and {len(row.cells) for row in spaced} in ({2}, {4}) and _all_differ(spaced):
        found[Way.SETS] = spaced
    words = {Way.WORDS: _singly(spaced)}
    short = len(whole) < FEWEST_SETS and _cut_lines(spaced, 3)
    return words | found if short and (len(whole) == 1 or _all_differ(spaced)) else found | words


def _runs_on(lines: list[Line]) -> bool:
    """It is one long list, and a comma ends each line but the last."""
    *above, last = (line.text.endswith(",") and ", " in line.text for line in lines)
    return bool(above) and all(above) and not last


def _pairs_in_one_line(line: Line) -> list[Row]:
    """Such as "dog,perro;cat,gato", which Quizlet can export."""
    for between in (cells.SEMICOLON, cells.COMMA):
        pieces = [Line(line.number, piece) for piece in cut(line.text, between)]
        if 1 < len(pieces) < 1000:
            rows = columns(pieces)
            if {len(row.cells) for row in rows} in ({2}, {4}):
                return rows
    return []


def _groups(lines: list[Line]) -> list[Row]:
    """Lines between gaps or labels, if every such group has two, or every one has four."""
    groups: list[Row] = []
    for line in lines:
        if line.label or not groups or (line.after_gap and groups[-1].cells):
            groups.append(Row(line.number, [], line.label))
        if not line.label:
            groups[-1].cells.append(line.text)
    sizes = {len(group.cells) for group in groups}
    if len(groups) < 2 or sizes not in ({2}, {4}, {5}):
        return []
    if any(group.name for group in groups) and sizes != {4}:
        return []
    return with_names(groups) if sizes != {5} or groups[0].cells[0].istitle() else []


def _singly(rows: list[Row]) -> list[Row]:
    found = [Row(row.line, [cell], row.name) for row in rows for cell in row.cells]
    # A list may be written as a sentence.
    if [row for row in found if row.cells[0].endswith((".", "。"))] == found[-1:]:
        last = found[-1].cells
        last[0] = last[0].rstrip(".。") or last[0]
    return found


def _cut_lines(rows: list[Row], least: int = 2) -> int:
    return sum(len(row.cells) >= least for row in rows)


def _all_differ(rows: list[Row]) -> bool:
    every = [cell for row in rows for cell in set(row.cells)]
    return len(set(every)) == len(every)
