"""The house rules and presets that a form offers, by the keys that it sends."""

from collections.abc import Iterable

from games.engine.rules import CLASSIC, Rules

HOUSE_RULES = {
    "pairs": ("book_size", 2),
    "short": ("ranks", 7),
    "refill": ("refill", 5),
    "asked": ("turn_to_asked", True),
}
"""The field of `Rules` that each one sets, and its value."""
LITTLE_ONES = Rules(book_size=2, ranks=7)
PRESET_RULES = {"classic": CLASSIC, "little": LITTLE_ONES}


def house_rules_in(rules: Rules) -> list[str]:
    return [key for key, (field, value) in HOUSE_RULES.items() if getattr(rules, field) == value]


def rules_with(keys: Iterable[str]) -> Rules:
    return Rules.from_json(dict(HOUSE_RULES[key] for key in keys))


def preset_of(rules: Rules) -> str:
    return next((key for key, preset in PRESET_RULES.items() if preset == rules), "ours")
