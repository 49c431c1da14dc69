"""A family's results for one deal, and for a week, as they are shown."""

from collections.abc import Sequence
from datetime import date

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from dailydeal.families.results import DailyResults, Showing
from games.families.models import Member
from games.families.scores.boards import NO_FIGURE, BoardLine, draw_board
from games.tables.render.figures import art


def day_board(
    members: Sequence[Member], results: DailyResults, day: date, you: Member, *, closed: bool
) -> SafeString:
    """Without figures, members stay in the order in which they joined, which tells nothing."""
    done = format_html("{}{}", art("icon-check", css="icon"), pgettext("the deal", "Played"))
    to_come = _("Did not play") if closed else _("Yet to play")
    lines = _ranked([(each, results.on(day, each)) for each in members])
    others = [each for each in members if not results.on(day, each)]
    lines += [BoardLine(each, note=done) for each in others if results.has_played(day, each)]
    lines += [BoardLine(each, note=to_come) for each in others if not results.has_played(day, each)]
    return draw_board(lines, you, _("Books"), _skill_heading(results))


def week_board(members: Sequence[Member], results: DailyResults, you: Member) -> SafeString | None:
    lines = _ranked([(each, results.best_days(each)) for each in members])
    return draw_board(lines, you, _("Books"), _skill_heading(results)) if lines else None


def _skill_heading(results: DailyResults) -> str:
    return _("Skill") if results.shows_skill else ""


def _ranked(showings: list[tuple[Member, Showing | None]]) -> list[BoardLine]:
    played = [(member, showing) for member, showing in showings if showing]
    played.sort(key=lambda each: (-each[1].books, -(each[1].skill or 0)))
    return [
        BoardLine(member, books, NO_FIGURE if skill is None else skill)
        for member, (books, skill) in played
    ]
