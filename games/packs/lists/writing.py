"""Writing sets as a list that reads back as the same sets."""

from collections.abc import Sequence
from dataclasses import replace

from games.packs.lists.cells import quoted, text_of
from games.packs.lists.reading import read
from games.packs.pack import CardSet, Face


def write(sets: Sequence[CardSet]) -> str:
    """As plainly as these words allow. The last resort is Anki's form, where nothing is guessed."""
    wanted = [
        replace(each, faces=tuple(Face(face.words, face.emoji) for face in each.faces))
        for each in sets
    ]
    rows = [(each.name, [_inert(text_of(face)) for face in each.faces]) for each in sets]
    plain = "\n".join((f"{_inert(name)}: " if name else "") + ", ".join(row) for name, row in rows)
    in_quotes = "\n".join(
        ", ".join(map(quoted, [_inert(name), *row] if name else row)) for name, row in rows
    )
    for text in (plain, in_quotes):
        if read(text).sets == wanted:
            return text
    return f"#separator:comma\n{in_quotes}"


def _inert(text: str) -> str:
    """After a space, a spreadsheet takes it for text and not for a formula."""
    return f" {text}" if text.startswith(("=", "+", "-", "@")) else text
