"""The boards as they are shown.

Whatever is drawn once for each member or game is Jinja2, and its words are here. With Django's
engine, forty members would double the page's time.
"""

from collections.abc import Mapping, Sequence
from datetime import date, tzinfo
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.families.models import Family, Member
from games.families.scores.feats import Feat
from games.families.scores.standings import FamilyRecord, MemberScore, PlayedSeat
from games.tables.render.figures import hats_for, portrait
from games.tables.wording.naming import name_shown
from games.tables.wording.rules import books_counted
from games.tables.wording.times import long_date
from games.tables.wording.voice import name_tag

ROWS_UNFOLDED = 8
NO_FIGURE = "–"


class BoardLine(NamedTuple):
    """A member with two figures, or else a note."""

    member: Member
    first: int | None = None
    second: int | str = NO_FIGURE
    note: str = ""
    data: str = ""
    """Attributes for programs. Only ever numbers."""


def score_board(
    scores: Sequence[MemberScore], books_today: Mapping[Member, int], you: Member
) -> SafeString:
    lines = []
    for member, month_wins, wins, _bests in scores:
        data = f' data-member="{member.pk:d}" data-wins="{wins:d}" data-month-wins="{month_wins:d}"'
        if member in books_today:
            data += f' data-today-books="{books_today[member]:d}"'
        lines.append(BoardLine(member, month_wins, wins, data=data))
    return draw_board(lines, you, _("This month"), _("All time"))


def record_shown(record: FamilyRecord) -> dict[str, Any]:
    size = record.size
    match record.feat:
        case Feat.BOOKS:
            picture, heading, words = "crown", _("Most books"), books_counted(size, pairs=False)
        case Feat.PAIRS:
            picture, heading, words = "heart", _("Most pairs"), books_counted(size, pairs=True)
        case Feat.LUCK:
            picture, heading = f"rank-{record.rank}", _("Luckiest catch")
            # Translators: how unlikely it was to draw the very card that was asked for.
            words = _("1 chance in {odds}").format(odds=size)
        case Feat.TRIPS:
            picture, heading = "splash", _("Most trips to the pond")
            trips = ngettext("{count} trip in one game", "{count} trips in one game", size)
            words = trips.format(count=size)
    return {"record": record, "picture": picture, "heading": heading, "words": words}


def game_list(
    family: Family, games: Sequence[list[PlayedSeat]], members: Sequence[Member], zone: tzinfo
) -> SafeString | None:
    """Members appear as they are now, and anyone else as they were at the table."""
    by_player: dict[int | None, Member] = {each.player_id: each for each in members}
    today, shown = timezone.localdate(timezone=zone), []
    for seats in games:
        people = [
            (seat, member.name, portrait(member.face, member.hat))
            if (member := by_player.get(seat.player_id))
            else (seat, name_shown(seat.name, seat.name_key, seat.face), portrait(seat.face, hat))
            for seat, hat in zip(seats, hats_for(tuple(s.face for s in seats)), strict=True)
        ]
        winners = [name for seat, name, _portrait in people if seat.won]
        shown.append(
            {
                "url": reverse("family-look-back", args=[family.token, seats[0].game_id]),
                "verdict": format_html(_("{name} won"), name=name_tag(winners[0]))
                if len(winners) == 1
                else _("A shared win"),
                "when": day_called(timezone.localdate(seats[0].finished_at, zone), today),
                "people": people,
            }
        )
    return _draw("games", games=shown) if shown else None


def day_called(day: date, today: date) -> str:
    if day == today:
        return _("Today")
    return long_date(day, today)


def draw_board(lines: list[BoardLine], you: Member, first: str, second: str) -> SafeString:
    """A long one folds its tail away, but never the reader's own line. Without a `second`
    heading it has one column of figures."""
    tail = lines[ROWS_UNFOLDED:] if len(lines) > ROWS_UNFOLDED + 2 else []
    folded = [line for line in tail if line.member is not you]
    head = lines[: len(lines) - len(tail)] + [line for line in tail if line.member is you]
    return _draw(
        "board",
        head=head,
        folded=folded,
        you=you,
        top=lines[0].first,
        headings=(_("Player"), first, second),
        more=ngettext("{count} more player", "{count} more players", len(folded)).format(
            count=len(folded)
        ),
    )


def _draw(template: str, **values: Any) -> SafeString:
    name = f"families/scores/{template}.jinja"
    return SafeString(render_to_string(name, values, using="jinja2"))
