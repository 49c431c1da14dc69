"""Cutting a line into cells, and making a card's face of a cell."""

import csv
import io

import regex

from games.packs.pack import Face
from games.players.names import tidy_name

_QUOTED = r'"(?:[^"]|""){0,500}+"|[“„][^“”„]{0,400}+[”“]|«[^«»]{0,400}+»'
_IN_QUOTES = regex.compile(_QUOTED)
_EMOJI = regex.compile(
    r"[\p{Emoji_Presentation}\ufe0f\u20e3]|[\p{Extended_Pictographic}--[\x00-\u25ff]]", regex.V1
)

Separator = regex.Pattern[str]


def _outside_quotes(pattern: str) -> Separator:
    return regex.compile(rf"(?<![\p{{L}}\d])(?:{_QUOTED})(*SKIP)(*FAIL)|{pattern}")


_COMMAS, _SEMICOLONS = "[,，、،]", "[;；؛]"
_DASH = r"(?<!\d ?)(?: [-–—]{1,2}+|[-–—]{1,2} |[–—]{1,2})| [-–—]{1,2} (?!\d)"
_COLON = r"(?<!\d)[:：]|[:：](?!\d)"

TAB = _outside_quotes(r"\t")
SEMICOLON = _outside_quotes(_SEMICOLONS)
COMMA = _outside_quotes(rf"(?<!\d){_COMMAS}|,(?!\d)|[，、،]")
ANY_COMMA = _outside_quotes(_COMMAS)
BAR = _outside_quotes(r"[|｜]")
COLON = _outside_quotes(_COLON)
SURE = (
    TAB,
    BAR,
    SEMICOLON,
    _outside_quotes(r"<?[-=]{1,2}>|[→⇒↔]"),
    _outside_quotes(r"[=＝](?! *[?_,])"),
    _outside_quotes(rf"(?<=\S ?)(?<!, ?)(?:{_DASH})(?<! -(?=\S))"),
    COMMA,
    ANY_COMMA,
    COLON,
    _outside_quotes(r"(?<!\d) [/•] "),
    _outside_quotes(r"(?<=[\p{L}\d.?!)]) {2,}+(?=[\p{L}\d¿¡(])"),
)
"""Where two serve as many lines, the earlier wins. Sums, times and decimals stay whole."""
TIGHT = _outside_quotes(r"(?<=\p{L})[-/](?=\p{L})")
SLASH = _outside_quotes(r"(?<=\p{L})/(?=\p{L})")
SPACE = _outside_quotes(r" ++(?:[-–—] )?")
LISTED = _outside_quotes(rf"\t|{_SEMICOLONS}|(?<!\d){_COMMAS}|{_COMMAS}(?!\d)")
ANKI = {
    "tab": TAB, "comma": ANY_COMMA, "semicolon": SEMICOLON, "pipe": BAR,
    "": TAB, ",": ANY_COMMA, ";": SEMICOLON, "|": BAR, "colon": COLON, "space": SPACE,
}  # fmt: skip

_NAMED = regex.compile(
    rf'([^\t,;，、،"]{{1,200}}?)(?:(?:{_COLON}| [-–—=] )(.+)|\t([^\t]+)\t*)', regex.S
)


def cut(text: str, separator: Separator) -> list[str]:
    """Empty cells are left out."""
    return [cell for each in separator.split(text) if (cell := each.strip()) not in ("", '""')]


def cut_family(text: str) -> tuple[list[str], str]:
    """The cells and name of "Farm: cow, pig, sheep, hen". The name may be missing."""
    if named := _NAMED.fullmatch(text):
        rest = named[2] or named[3]
        for separator in (LISTED, ANY_COMMA):
            if len(cells := cut(rest, separator)) > 2:
                return cells, named[1]
    return cut(text, LISTED), ""


def cut_words(text: str) -> list[str]:
    """At spaces. An emoji stays with its word, unless there are only emoji."""
    words = cut(text, SPACE)
    pictures = [all(map(_EMOJI.search, regex.findall(r"\X", word))) for word in words]
    if all(pictures):
        return words if len(words) > 1 else regex.findall(r"\X", text.strip())
    joined: list[str] = []
    for index, word in enumerate(words):
        if index and pictures[index - 1 if pictures[0] else index]:
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def quoted(text: str) -> str:
    written = io.StringIO()
    csv.writer(written, quoting=csv.QUOTE_ALL, lineterminator="").writerow([text])
    return written.getvalue()


def unquoted(cell: str) -> str:
    if not _IN_QUOTES.fullmatch(cell):
        bold = regex.fullmatch(r"\*\*([^*]+)\*\*", cell)
        return bold[1] if bold else cell
    return next(csv.reader([cell]))[0] if cell[0] == '"' else cell[1:-1]


def face_of(cell: str) -> Face:
    """Emoji at one end are its picture. Any others, as in "🍎 + 🍎", are among its words."""
    text = tidy_name(cell)
    if not _EMOJI.search(text):
        return Face(text)
    letters = regex.findall(r"\X", text)
    kinds = "".join("e" if _EMOJI.search(each) else " " if each == " " else "w" for each in letters)
    if not (
        parts := regex.fullmatch(r"(?P<e>[e ]++)(?P<w>[w ]*+)|(?P<w>[w ]++)(?P<e>[e ]++)", kinds)
    ):
        return Face(text)
    words, emoji = ("".join(letters[slice(*parts.span(group))]).strip() for group in "we")
    return Face(words, emoji)


def text_of(face: Face) -> str:
    return f"{face.emoji} {face.words}".strip()
