"""Thin stand-ins for released functions and classes that the product no longer has."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import Promise
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy, ngettext  # noqa: F401

from games.engine.cards import Rank, pack_of
from games.engine.rules import Rules
from games.engine.view import View
from games.players.identity import Viewer
from games.tables.live.presence import presence_at
from games.tables.live.threads import in_worker
from games.tables.play import presets
from games.tables.play.state import TableState
from games.tables.render import engine, fragments
from games.tables.render.notices import notices_in
from games.tables.storage import sql
from games.tables.storage.serialize import Row
from games.tables.wording.rules import HOUSE_RULE_WORDS


def render(template: str, values: dict[str, Any]) -> SafeString:
    return SafeString(" ".join(render_to_string(template, values).split()))


class ThrottleMiddleware(MiddlewareMixin):
    """The views apply their own limits, so a settings file that lists this loses nothing."""


@dataclass(frozen=True, slots=True)
class HouseRule:
    field: str
    value: int
    name: Promise
    meaning: Promise

    def holds_in(self, rules: Rules) -> bool:
        return bool(getattr(rules, self.field) == self.value)


HOUSE_RULES = {
    key: HouseRule(*presets.HOUSE_RULES[key], *words) for key, words in HOUSE_RULE_WORDS.items()
}


def house_rules(rules: Rules) -> list[HouseRule]:
    return [HOUSE_RULES[key] for key in presets.house_rules_in(rules)]


def unpack(carried: TableState) -> TableState:
    return carried


async def version_of(table_id: int) -> int | None:
    return (await in_worker(lambda: sql.read_versions([table_id]))).get(table_id)


def notices_for(state: TableState, viewer: Viewer) -> dict[str, Any] | None:
    return notices_in(presence_at(state), viewer) if state.options.friends else None


def read_table(token: str, number: int | None) -> tuple[Row, Row, list[Row]] | None:
    found = sql.read(token, number)
    return sql.rows_in(found) if found else None


class Bubble(NamedTuple):
    kind: str
    face: str
    mood: str
    words: str
    side: str
    own: bool
    rank: Rank = ""


def book_faces(rank: Rank, view: View) -> list[SafeString]:
    if view.rules.pairs or view.seat is None:
        return [engine.render("card", rank=rank)] * view.rules.book_size
    return [fragments.card_face(card) for card in pack_of([rank])]
