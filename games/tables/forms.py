from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.computers.companies import COMPANIES
from games.engine.rules import CLASSIC, SEAT_COUNTS, Rules
from games.players.models import Player
from games.tables.play.presets import (
    HOUSE_RULES,
    LITTLE_ONES,
    house_rules_in,
    preset_of,
    rules_with,
)
from games.tables.play.state import Setup
from games.tables.wording.rules import HOUSE_RULE_WORDS, LEVELS, PRESETS


def fields_for(setup: Setup) -> dict[str, Any]:
    """The form values that choose `setup`."""
    preset = preset_of(setup.rules)
    return {
        "players": str(setup.seats),
        "level": setup.level,
        "company": setup.company,
        "preset": preset,
        "rule": house_rules_in(setup.rules) if preset == "ours" else [],
    }


def _choice(keys: Any, complaint: Any) -> forms.ChoiceField:
    choices = [(str(key), str(key)) for key in keys]
    return forms.ChoiceField(
        choices=choices, required=False, error_messages={"invalid_choice": complaint}
    )


class SetupForm(forms.Form):
    """Seats, computers and rules. Whatever is left out takes its default."""

    players = _choice(SEAT_COUNTS, _("A table has two to six players."))
    level = _choice(LEVELS, _("Choose Easy, Normal or Sharp."))
    company = _choice(COMPANIES, _("Choose one of the two companies shown."))
    preset = _choice(PRESETS, _("Choose Classic, Little ones or Our rules."))
    rule = forms.MultipleChoiceField(
        choices=[(key, key) for key in HOUSE_RULES],
        required=False,
        error_messages={"invalid_choice": _("That is not one of the four house rules.")},
    )

    seat_counts = [str(count) for count in SEAT_COUNTS]
    levels, companies, presets, house_rules = LEVELS, COMPANIES, PRESETS, HOUSE_RULE_WORDS

    def __init__(self, data: Mapping[str, Any] | None = None, setup: Setup | None = None) -> None:
        self.default = setup or Setup()
        super().__init__(data, initial=fields_for(self.default))

    @classmethod
    def as_last_time(cls, player: Player | None, *, friends: bool = False) -> "SetupForm":
        default = Setup(seats=4 if friends else 2)
        last = cls(player.last_setup.get(_memory(friends), {}) if player else {}, default)
        return cls(setup=last.setup() if last.is_valid() else default)

    def setup(self) -> Setup:
        chosen, default = self.cleaned_data, self.default
        return Setup(
            seats=int(chosen["players"] or default.seats),
            rules=self._rules(),
            level=chosen["level"] or default.level,
            company=chosen["company"] or default.company,
        )

    def remember(self, player: Player, *, friends: bool = False) -> None:
        player.last_setup |= {_memory(friends): fields_for(self.setup())}
        player.save(update_fields=["last_setup"])

    @property
    def chosen(self) -> dict[str, Any]:
        """What to show as chosen, also when the form is sent back with a complaint."""
        valid = getattr(self, "cleaned_data", {})
        return {**self.initial, **{name: value for name, value in valid.items() if value}}

    def _rules(self) -> Rules:
        ticked = self.cleaned_data["rule"]
        match self.cleaned_data["preset"]:
            case "classic":
                return CLASSIC
            case "little":
                return LITTLE_ONES
            case "" if not ticked:
                return self.default.rules
        return rules_with(ticked)


def _memory(friends: bool) -> str:
    return "friends" if friends else "computer"
