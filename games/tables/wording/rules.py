"""Levels and house rules in plain words."""

from dataclasses import dataclass

from django.utils.functional import Promise

from games.engine.rules import CLASSIC, Rules
from games.tables.wording.language import gettext_lazy as _
from games.tables.wording.language import ngettext

LITTLE_ONES = Rules(book_size=2, ranks=7)
LEVELS = {"easy": _("Easy"), "normal": _("Normal"), "sharp": _("Sharp")}
PRESETS = {
    "classic": (_("Classic"), _("The whole pack. Four of a kind make a book.")),
    "little": (_("Little ones"), _("Pairs and a short pack: quick, and easy to hold.")),
    "ours": (_("Our rules"), _("Any of these four:")),
}


@dataclass(frozen=True, slots=True)
class HouseRule:
    field: str
    value: int
    name: Promise
    meaning: Promise

    def holds_in(self, rules: Rules) -> bool:
        return bool(getattr(rules, self.field) == self.value)


HOUSE_RULES = {
    "pairs": HouseRule("book_size", 2, _("Pairs"), _("Two of a kind go down, not four.")),
    "short": HouseRule("ranks", 7, _("Short game"), _("Only ace to 7, with smaller hands.")),
    "refill": HouseRule("refill", 5, _("Refill five"), _("An empty hand draws five cards.")),
    "asked": HouseRule(
        "turn_to_asked",
        True,
        _("The one asked goes next"),
        _("After a miss, it is the turn of whoever said “Go fish”."),
    ),
}


def house_rules(rules: Rules) -> list[HouseRule]:
    return [rule for rule in HOUSE_RULES.values() if rule.holds_in(rules)]


def preset_of(rules: Rules) -> str:
    return {CLASSIC: "classic", LITTLE_ONES: "little"}.get(rules, "ours")


def rules_name(rules: Rules) -> str:
    return str(PRESETS[preset_of(rules)][0])


def books_counted(count: int, pairs: bool) -> str:
    if pairs:
        return ngettext("{count} pair", "{count} pairs", count).format(count=count)
    return ngettext("{count} book", "{count} books", count).format(count=count)


def cards_counted(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def books_left(count: int, pairs: bool) -> str:
    if pairs:
        return ngettext("{count} pair left", "{count} pairs left", count).format(count=count)
    return ngettext("{count} book left", "{count} books left", count).format(count=count)
