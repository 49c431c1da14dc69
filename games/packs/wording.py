"""Sentences about a list and how it was read. All are plain text."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.packs.lists.layouts import Way
from games.packs.lists.reading import LONGEST_FACE, MOST_SETS, Kind, Reading, Remark
from games.packs.pack import Pack
from games.players.names import isolated, tidy_name

MOST_NOTES = 3
"""Of one kind. Any more are counted."""
LONGEST_QUOTE = 30


class Offer(NamedTuple):
    """Another way to read a list: a field, its value, and the button's words."""

    field: str
    value: str
    label: str


def sentence(remark: Remark) -> str:
    text = tidy_name(remark.text[:200])
    text = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE].rstrip() + "…"
    return _pattern(remark).format(
        line=remark.line,
        text=isolated(text),
        other=remark.number,
        count=remark.number,
        most=LONGEST_FACE if remark.kind is Kind.TOO_LONG else MOST_SETS,
    )


def notes(reading: Reading) -> list[str]:
    found: list[str] = []
    for kind in Kind:
        remarks = [each for each in dict.fromkeys(reading.notes) if each.kind is kind]
        found += map(sentence, remarks[:MOST_NOTES])
        if more := len(remarks[MOST_NOTES:]):
            also = ngettext(
                "The same goes for {count} more line.",
                "The same goes for {count} more lines.",
                more,
            )
            found.append(also.format(count=more))
    return found


def contents(pack: Pack) -> str:
    count = len(pack.sets)
    return {
        1: ngettext("{count} card to match", "{count} cards to match", count),
        2: ngettext("{count} pair of partners", "{count} pairs of partners", count),
        4: ngettext("{count} family of four", "{count} families of four", count),
    }[pack.faces_in_a_set].format(count=count)


def how_read(reading: Reading) -> str:
    """Nothing, if there was only one way."""
    if not reading.other_ways:
        return ""
    return {
        Way.SETS: _("The cards on each line go together."),
        Way.FIRST_TWO: _("The cards on each line go together."),
        Way.GROUPS: _("Each group of lines goes together."),
        Way.COLUMNS: _("The cards in each column go together."),
        Way.WORDS: _("Each word is a card."),
        Way.LINES: _("Each whole line is one card."),
    }[reading.way]


def offers(reading: Reading) -> list[Offer]:
    labels = {
        Way.SETS: _("Match the cards on each line"),
        Way.FIRST_TWO: _("Use only the first two on each line"),
        Way.GROUPS: _("Match the lines in each group"),
        Way.COLUMNS: _("Match the cards in each column"),
        Way.WORDS: _("Make each word a card"),
        Way.LINES: _("Make each line one card"),
    }
    found = [Offer("way", way, labels[way]) for way in reading.other_ways]
    if (dropped := reading.dropped_heading) is not None:
        label = _("Keep the first line") if dropped else _("Leave out the first line")
        found.append(Offer("drop_heading", str(not dropped), label))
    if (dropped := reading.dropped_markers) is not None:
        label = _("Keep numbers and bullets") if dropped else _("Leave out numbers and bullets")
        found.append(Offer("drop_markers", str(not dropped), label))
    return found


def _pattern(remark: Remark) -> str:
    if remark.kind is Kind.TOO_FEW:
        return [
            _("A game needs at least four. Add one more."),
            _("A game needs at least four. Add two more."),
            _("A game needs at least four. Add three more."),
            _("Type or paste at least four words, a line each."),
        ][remark.number - 1]
    return {
        Kind.ANKI: _("Anki’s settings, tags and formatting are left out."),
        Kind.HEADING: _("Line {line}: “{text}” looks like a heading, so it is left out."),
        Kind.MARKERS: _("Numbers and bullets before the words are left out."),
        Kind.COLUMNS: _("Only the first two on each line are used."),
        Kind.REPEAT: _("Line {line}: “{text}” is there already, so it is kept once."),
        Kind.ALIKE: _("Line {line}: “{text}” is alone, so it matches itself."),
        Kind.TOO_MANY: _("Line {line}: a pack is full at {most}. Put the rest in another pack."),
        Kind.TOO_LONG: _("Line {line}: “{text}” is too long. Please use up to {most} letters."),
        Kind.NOT_A_PAIR: _("Line {line}: “{text}” has {count}, but a pair has two."),
        Kind.NOT_A_FAMILY: _("Line {line}: “{text}” has {count}, but a family has four."),
        Kind.NO_SET: _("Line {line}: “{text}” has {count}. A line needs one, two or four."),
        Kind.IN_TWO_SETS: _("“{text}” is on line {other} and line {line}. Change one of them."),
        Kind.TWICE_IN_A_SET: _("Line {line}: “{text}” is there twice. Change one of them."),
    }[remark.kind]
