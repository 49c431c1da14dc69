"""A line for each family: who is there now."""

from dataclasses import dataclass

from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.families import claims
from games.families.models import Family
from games.families.places import places_of
from games.families.presence import Sitter, TableGlimpse, glimpses
from games.players.viewer import Viewer
from games.tables.wording.prompts import turn_of


@dataclass(frozen=True, slots=True)
class Summary:
    family: Family
    tables: list[TableGlimpse]
    player_id: int
    """The reader's, who is not told about themselves."""
    has_question: bool = False

    @property
    def waiting(self) -> list[Sitter]:
        free = [each for each in self.tables if not (each.in_play or each.is_spent(self.player_id))]
        return self._others_at(free)

    @property
    def playing(self) -> list[Sitter]:
        return self._others_at([each for each in self.tables if each.in_play])

    @property
    def others_here(self) -> set[int]:
        return {sitter.player_id for sitter in (*self.waiting, *self.playing)}

    @property
    def last_seated(self) -> set[int]:
        """Everyone at the latest table, whether or not they are there now."""
        return {sitter.player_id for table in self.tables[:1] for sitter in table.people}

    @property
    def mid_game(self) -> bool:
        return any(each.awaits(self.player_id) for each in self.tables)

    @property
    def beckons(self) -> bool:
        return self.mid_game or bool(self.waiting)

    @property
    def line(self) -> str:
        """Empty when nobody is there, and the reader is in no game."""
        waiting = [] if self.mid_game else self.waiting
        if not (people := waiting or self.playing):
            return self._whose_turn
        others = len(people) - 1
        if waiting and others:
            # Translators: {others} counts the people besides the one who is named.
            line = ngettext(
                "{name} and {others} other are waiting at the table",
                "{name} and {others} others are waiting at the table",
                others,
            )
        elif others:
            line = ngettext(
                "{name} and {others} other are playing",
                "{name} and {others} others are playing",
                others,
            )
        else:
            line = _("{name} is waiting at the table") if waiting else _("{name} is playing")
        name = format_html('<bdi translate="no">{}</bdi>', people[0].name)
        return format_html(line, name=name, others=others)

    @property
    def _whose_turn(self) -> str:
        own = [table for table in self.tables if table.awaits(self.player_id)]
        due = next((each for table in own[:1] for each in table.people if each.has_turn), None)
        if not due:
            return ""
        return _("Your turn") if due.player_id == self.player_id else turn_of(due.name)

    def leads_to(self, token: str) -> bool:
        """Whether its button stands for this table of the reader's, so that home need not."""
        found = (each for each in self.tables if each.token == token)
        return any(each.in_lobby or each.awaits(self.player_id) for each in found)

    def _others_at(self, tables: list[TableGlimpse]) -> list[Sitter]:
        present = (sitter for table in tables for sitter in table.present)
        return list({s.player_id: s for s in present if s.player_id != self.player_id}.values())


def summaries_for(viewer: Viewer) -> list[Summary]:
    """In the order of joining, so that nothing moves under a finger when they are redrawn."""
    if not (places := places_of(viewer)):
        return []
    families = [place.family for place in places]
    seen = glimpses(families)
    asking = claims.standing().filter(family__in=families, refused=False)
    asked = set(asking.exclude(player=viewer.player_id or 0).values_list("family", flat=True))
    return [
        Summary(
            place.family,
            seen[place.family_id],
            place.player_id,
            place.family_id in asked and place.player_id == viewer.player_id,
        )
        for place in places
    ]
