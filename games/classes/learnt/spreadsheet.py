"""A report as CSV that Excel opens by a double click."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from django.utils.formats import get_format
from django.utils.translation import gettext as _

from games.classes.learnt.report import Report, Tally
from games.tables.wording.lists import in_a_row

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_CHANGED_BY_EXCEL = re.compile(r"(?!(0|[1-9][0-9]{0,10})$)[\W\d]*\d[\W\dEe]*")
"""It would take 1/2 for a date, and 007 for 7."""


def as_csv(report: Report) -> bytes:
    """The byte order mark tells Excel that it is UTF-8."""
    text = StringIO()
    # Where decimals have a comma, Excel splits columns only at semicolons.
    writer = csv.writer(text, delimiter=";" if get_format("DECIMAL_SEPARATOR") == "," else ",")
    writer.writerows(map(_inert, row) for row in rows(report))
    return text.getvalue().encode("utf-8-sig")


def rows(report: Report) -> Iterator[list[str | int]]:
    """Headings, then the whole class, and then each pupil."""
    yield [
        _("Name"),
        _("Pack"),
        _("Card"),
        _("Asked for"),
        _("Matched"),
        _("Right at the first tap"),
        _("Wrong at the first tap"),
        _("Tapped instead"),
    ]
    for pupil in (None, *report.pupils):
        name = pupil.player.name if pupil else _("The whole class")
        for topic in report.topics:
            for row in topic.tallies(pupil).rows:
                counts = row.asked, row.matched, row.right, row.wrong
                yield [name, topic.title, row.card.text, *counts, _instead(row)]


def _instead(row: Tally) -> str:
    taps = row.instead.most_common()
    named = [f"{card.text if card else _('Go fish!')} ×{times}" for card, times in taps]
    return in_a_row(named) if named else ""


def _inert(cell: str | int) -> str | int:
    if isinstance(cell, str) and (_FORMULA.match(cell) or _CHANGED_BY_EXCEL.fullmatch(cell)):
        return f"'{cell}"
    return cell
