"""Levels and house rules in plain words."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from games.engine.rules import Rules
from games.packs import covers
from games.packs.pack import NUMBERS, Pack
from games.tables.play.presets import house_rules_in, preset_of

LEVELS = {
    "easy": pgettext_lazy("level", "Easy"),
    "normal": pgettext_lazy("level", "Normal"),
    # Translators: The hardest of the computers' levels: sharp-witted.
    "sharp": pgettext_lazy("level", "Sharp"),
}
PRESETS = {
    "classic": (_("Classic"), _("The whole pack. Four of a kind make a book.")),
    # Translators: The rules for small children.
    "little": (_("Little ones"), _("Pairs and a short pack: quick, and easy to hold.")),
    # Translators: “These” are house rules, each with a switch.
    "ours": (_("Our rules"), _("Any of these:")),
}


class RuleWords(NamedTuple):
    name: Promise
    meaning: Promise


HOUSE_RULE_WORDS = {
    "pairs": RuleWords(_("Pairs"), _("Two of a kind go down, not four.")),
    "short": RuleWords(_("Short game"), _("Only ace to 7, with smaller hands.")),
    "named": RuleWords(_("Ask for one card"), _("Name the very card that you lack.")),
    "refill": RuleWords(_("Five new cards"), _("Run out, and you take five, not one.")),
    "asked": RuleWords(
        _("The one asked goes next"), _("After a miss, it is the turn of whoever said “Go fish”.")
    ),
}


def rules_described(rules: Rules, pack: Pack = NUMBERS) -> list[RuleWords]:
    """With the one rule that the pack settles and that a player must know."""
    settled = [] if pack.standard else ["named" if rules.named else "pairs"]
    return [HOUSE_RULE_WORDS[key] for key in (*settled, *house_rules_in(rules, pack))]


def rules_name(rules: Rules, pack: Pack = NUMBERS) -> str:
    """A pack names its game. Its title may be typed, so it is text and never markup."""
    return str(PRESETS[preset_of(rules)][0]) if pack.standard else covers.title(pack)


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


def wins_counted(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=count)
