"""Telling a title or a row of column headings from the cards below it."""

import regex

from games.packs.lists.cells import unquoted
from games.packs.lists.layouts import Row, columns, usual_width
from games.packs.lists.lines import Line

_HEADINGS = regex.compile(
    r"(?:terms?|definitions?|words?|meanings?|translations?|front|back|questions?|answers?"
    r"|vocabulary|vocab|spellings?|examples?|notes?|tags|column|side|card|family|name|no\.?|#"
    r"|remarks?|comments?"
    r"|english|spanish|french|german|portuguese|italian|chinese|arabic|japanese|latin"
    r"|término|definición|palabras?|traducción|significado|pregunta|respuesta|inglés|español"
    r"|terme|définition|mots?|traduction|réponse|recto|verso|anglais|français"
    r"|begriff|wort|wörter|übersetzung|bedeutung|frage|antwort|englisch|deutsch|vokabeln?"
    r"|vorderseite|rückseite|termo|definição|palavras?|tradução|inglês|português|italiano"
    r"|单词|词语|释义|意思|翻译|英文|英语|中文"
    r"|الكلمة|المعنى|الترجمة|المصطلح|التعريف)(?: ?\d| [ab])?",
    regex.I,
)
_TITLE = regex.compile(r"(?:week|unit|list|lesson) \d.*|.+ (?:words|spellings|list)\b.*", regex.I)
MOST_HEADINGS = 3


def headings_in(lines: list[Line]) -> tuple[list[Line], bool]:
    """The lines at the top that may be headings, and whether they probably are."""
    found: list[Line] = []
    rows = columns(lines[:30])
    for at in range(min(MOST_HEADINGS, len(lines) - 1)):
        below = lines[at + 1 :]
        if lines[at].label and not below[0].label and any(line.label for line in below):
            return found, True  # It names the first of several groups.
        if not _is_heading(lines[at:], rows[at:]):
            break
        found.append(lines[at])
        if not lines[at].label and 1 < len(rows[at].cells) == usual_width(rows[at + 1 :]):
            break
    if found or len(rows) < 3:
        return found, True
    first, rest = rows[0], rows[1:]
    alone = len(first.cells) == 1 and all(len(row.cells) > 1 for row in rest)
    unusual = alone or _stands_out(first, rest) or any(map(_HEADINGS.fullmatch, _words(first)))
    return lines[:1] if unusual else [], False


def _is_heading(lines: list[Line], rows: list[Row]) -> bool:
    (line, *below), (row, *rest) = lines, rows
    if line.label or (line.underlined and not below[0].underlined):
        return True
    if not line.marked and len(below) > 1 and all(each.marked for each in below[1:]):
        return True
    words = _words(row)
    if _TITLE.fullmatch(line.text) and usual_width(rest) == 1 < len(words):
        return not any(_TITLE.fullmatch(each.text) for each in below) and "," not in line.text
    if len(words) > 1:
        # Not in a list that teaches such words, such as "front, back" above "question, answer".
        known = [all(map(_HEADINGS.fullmatch, _words(each))) for each in (row, *rest)]
        return known[0] and not any(known[1:])
    apart = below[0].after_gap and not any(each.after_gap for each in below[1:]) and len(below) > 1
    if 2 * sum(len(each.cells) > 1 for each in rest) > len(rest):
        phrase = " " in line.text.strip() and all(len(each.cells) > 1 for each in rest[1:])
        return apart or phrase or _stands_out(row, rest) or bool(_HEADINGS.fullmatch(line.text))
    named = _HEADINGS.fullmatch(line.text) or _TITLE.fullmatch(line.text)
    return (
        bool(named or apart)
        and (_stands_out(row, rest) or " " in line.text)
        and not (_TITLE.fullmatch(below[-1].text))
    )


def _stands_out(row: Row, rest: list[Row]) -> bool:
    """It has capitals, and the rows below have none to speak of."""
    capitals = [all(word[:1].isupper() for word in _words(each)) for each in (row, *rest)]
    return capitals[0] and 4 * sum(capitals[1:]) <= len(rest)


def _words(row: Row) -> list[str]:
    return [unquoted(cell) for cell in row.cells] or [""]
