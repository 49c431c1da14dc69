"""The house rules and presets that a form offers, by the keys that it sends."""

from collections.abc import Iterable

from games.engine.rules import CLASSIC, Rules
from games.packs.pack import NUMBERS, Pack

HOUSE_RULES = {
    "pairs": ("book_size", 2),
    "short": ("ranks", 7),
    "named": ("named", True),
    "refill": ("refill", 5),
    "asked": ("turn_to_asked", True),
}
"""The field of `Rules` that each one sets, and its value."""
SETTLED_BY_A_PACK = ("pairs", "short", "named")
LITTLE_ONES = Rules(book_size=2, ranks=7)
PRESET_RULES = {"classic": CLASSIC, "little": LITTLE_ONES}


def house_rules_in(rules: Rules, pack: Pack = NUMBERS) -> list[str]:
    """Those that somebody chose, and not those that the pack settles."""
    keys = (key for key in HOUSE_RULES if pack.standard or key not in SETTLED_BY_A_PACK)
    return [key for key in keys if getattr(rules, HOUSE_RULES[key][0]) == HOUSE_RULES[key][1]]


def rules_with(keys: Iterable[str]) -> Rules:
    chosen = set(keys)
    if "named" in chosen:
        # With the whole pack it takes over 200 questions.
        chosen.add("short")
    return Rules.from_json(dict(HOUSE_RULES[key] for key in chosen))


def preset_of(rules: Rules) -> str:
    return next((key for key, preset in PRESET_RULES.items() if preset == rules), "ours")


def is_little_ones(rules: Rules, pack: Pack) -> bool:
    """Seven words have the same rules, and are another game."""
    return pack.standard and rules == LITTLE_ONES
