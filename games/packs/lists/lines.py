"""From pasted text to numbered lines, without what other programs put around the words."""

import html
import unicodedata
from dataclasses import dataclass, replace
from itertools import pairwise

import regex

# Joiners and tag characters stay, except beside Latin letters: emoji and Persian need them.
_UNSEEN = regex.compile(
    r"[[\p{Cc}\p{Cf}\p{Cs}\ufffc]--[\t\n\u200c\u200d\U000e0020-\U000e007f]]"
    r"|(?<![^\x00-\u024f])[\u200c\u200d]++(?![^\x00-\u024f])",
    regex.V1,
)
# How a spreadsheet copies a cell that has a line break in it.
_CELL_OR_LINE = regex.compile(
    r'(?:(?<=^|[\t,;] ?)"(?:[^"]|""){0,200}+"(?=$|[\t,;])|[^\n])*+\n', regex.M
)
_SETTING = regex.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)|(sep)=(.)", regex.I
)
_EMPTY_CELLS = regex.compile(r'(?:"")?(?:[,;\t ]++(?:"")?)*+')
_RULE = regex.compile(r"(?=.*?(?:[-–—=_*]{3}|\| ?:?-))[-–—=_*|:+ ]++|```\w*")
_LABEL = regex.compile(r"#{1,6} +(?P<words>.+)|(?P<words>[^\t,]*\p{L}[^\t,]*?) ?[:：][\t,;]*")

_NUMBER = r"(?:[(\[（]?\d{1,3}(?:[)\]）]|\.\)|[.．、](?!\d))|#\d{1,3}(?=\s))"
_BULLET = r"[•◦▪▫‣⁃∙·●○■□◆◇☐❖➢➤►✓\uf000-\uf0ff](?!\ufe0f)"
_MARKER = regex.compile(
    rf"\s*(?:{_NUMBER}|[①-⑳]|{_BULLET}(?!{_BULLET})|[-*+–—](?: \[[ xX]\])?(?=\s++[^\s,;]))\s*"
)
_SYMBOL_BULLET = regex.compile(r"\s*([o§Øüv])\t")
"""Word draws these letters as bullets, in a font that is lost in pasting."""
_LETTER = regex.compile(r"\s*[(\[]?([a-z]|[ivx]{2,5})[.)\]]\s+", regex.I)
_NEXT_ITEM = regex.compile(rf"(?<=\p{{L}}[,;]?)[,;]?\s++(?=(?:{_NUMBER}|{_BULLET})\s*\p{{L}})")
_BARE_NUMBER = regex.compile(r"[\s|]*+(\d{1,3})(?:\s*[-–:,;|]\s*|\s+)(?=[^\s+×*/=÷-])")
_BARE_DASH = regex.compile(r"\s*[-*–](?=\p{L})")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    after_gap: bool = False
    """A blank line is above it."""
    underlined: bool = False
    """A rule is below it, as below the heading of a Markdown table."""
    marked: bool = False
    """It began with a number or a bullet."""
    label: str = ""
    """The words of a line such as "Week 3:" or "# Farm"."""


def lines_of(text: str) -> tuple[list[Line], dict[str, str]]:
    """The lines that have something on them, and the settings at the top of an Anki export."""
    text = _UNSEEN.sub("", "\n".join(text.splitlines()))
    text = regex.sub(r"[\p{Zs}\u2800]", " ", unicodedata.normalize("NFC", text))
    lines: list[Line] = []
    settings: dict[str, str] = {}
    number, after_gap = 1, False
    for whole in _CELL_OR_LINE.findall(text + "\n"):
        words = whole.replace("\n", " ").strip(" ")
        if not lines and (setting := _SETTING.fullmatch(words)):
            settings[(setting[1] or setting[3]).lower()] = (setting[2] or "").strip().lower()
        elif _EMPTY_CELLS.fullmatch(words):
            after_gap = True
        elif _RULE.fullmatch(words):
            lines[-1:] = [replace(line, underlined=True) for line in lines[-1:]]
        else:
            label = _LABEL.fullmatch(words) if len(words) < 200 else None
            lines.append(Line(number, words, after_gap, label=label["words"] if label else ""))
            after_gap = False
        number += whole.count("\n")
    return lines, settings


def without_markers(lines: list[Line]) -> tuple[list[Line], bool]:
    """The lines without their numbers and bullets, and whether those are surely not words."""
    letters = [found[1].lower() for line in lines if (found := _LETTER.match(line.text))]
    lettered = letters[:2] in (["a", "b"], ["i", "ii"])
    symbols = [found[1] for line in lines if (found := _SYMBOL_BULLET.match(line.text))]
    other = _SYMBOL_BULLET if len(set(symbols)) < len(symbols) else _LETTER if lettered else None
    bare = []
    for line in lines:
        if _MARKER.match(line.text):
            items = _NEXT_ITEM.split(line.text)
            bare += [_unmarked(replace(line, text=item), _MARKER) for item in items]
        else:
            bare.append(_unmarked(line, other) if other else line)
    if bare != lines and any(line.text for line in bare):
        return [line for line in bare if line.text], True
    numbers = [int(found[1]) for line in lines if (found := _BARE_NUMBER.match(line.text))]
    counting = numbers[:1] == [1] and all(b == a + 1 for a, b in pairwise(numbers))
    if counting and len(numbers) >= max(3, len(lines) - 2):
        bare = [_unmarked(line, _BARE_NUMBER) for line in lines]
        # "1, uno" is a pair. "1 said" and "1, dog, perro" are numbered.
        last = lines[-1].text.strip("|\t ")
        pairs = regex.fullmatch(r"\d+ *(?:[-–:,;|\t]|  )[^,;|\t]+", last)
        return bare, not pairs and not regex.fullmatch(r"[\d\s]+", last)
    if all(_BARE_DASH.match(line.text) for line in lines):
        # Bullets without their spaces, or else endings such as "-ing".
        return [_unmarked(line, _BARE_DASH) for line in lines], False
    return lines, False


def _unmarked(line: Line, marker: regex.Pattern[str]) -> Line:
    found = marker.match(line.text)
    return replace(line, text=line.text[found.end() :], marked=True) if found else line


def without_html(cell: str) -> str:
    """For Anki's fields, when its settings say that they are HTML."""
    cell = regex.sub(r"(?i)</?(?:br|div|p|li)\b[^<>]*>|\[sound:[^\[\]]*\]", " ", cell)
    return html.unescape(regex.sub(r"<[^<>]*>", "", cell))
