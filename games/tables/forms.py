from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _

from games.computers.companies import CAST, COMPANIES, company_of, computer_names, is_company
from games.engine.rules import SEAT_COUNTS, Rules
from games.packs import library
from games.packs.handfuls import handful
from games.packs.pack import CREATURES, Pack
from games.players.models import Player
from games.tables.play.kinds import Kind
from games.tables.play.presets import (
    HOUSE_RULES,
    LITTLE_ONES,
    PRESET_RULES,
    SETTLED_BY_A_PACK,
    house_rules_in,
    preset_of,
    rules_with,
)
from games.tables.play.state import Setup
from games.tables.wording.rules import HOUSE_RULE_WORDS, LEVELS, PRESETS

_NOT_A_FACE = _("Please pick from the faces shown.")


def _chosen_rules(setup: Setup) -> Rules:
    """Without what its pack settles, which must not follow the player to other cards."""
    return (
        setup.rules if setup.pack.standard else rules_with(house_rules_in(setup.rules, setup.pack))
    )


def fields_for(setup: Setup) -> dict[str, Any]:
    """The form values that choose `setup`."""
    rules = _chosen_rules(setup)
    return {
        "players": str(setup.seats),
        "level": setup.level,
        "company": setup.company,
        "pack": setup.pack.key,
        "preset": preset_of(rules),
        "rule": house_rules_in(rules),
    }


def _choice(keys: Any, complaint: Any) -> forms.ChoiceField:
    choices = [(str(key), str(key)) for key in keys]
    return forms.ChoiceField(
        choices=choices, required=False, error_messages={"invalid_choice": complaint}
    )


def _ticks() -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        choices=[(key, key) for key in HOUSE_RULES],
        required=False,
        error_messages={"invalid_choice": _("That is not one of the house rules.")},
    )


class PresetOffer(NamedTuple):
    """A preset with boxes of its own, so that choosing it shows its ticks without a script."""

    key: str
    name: object
    meaning: object
    field: str
    ticked: list[str]


class SetupForm(forms.Form):
    """Seats, computers, cards and rules. Whatever is left out takes its default."""

    players = _choice(SEAT_COUNTS, _("A table has two to six players."))
    level = _choice(LEVELS, _("Choose Easy, Normal or Sharp."))
    # Without scripts, a form that opens on Little ones may send this in place of `level`.
    usual_level = _choice(LEVELS, _("Choose Easy, Normal or Sharp."))
    company = forms.Field(required=False)
    # Faces stand for `players` and `company`, where those are left out.
    opponent = forms.MultipleChoiceField(
        choices=[(name, name) for name in CAST],
        required=False,
        error_messages={"invalid_choice": _NOT_A_FACE},
    )
    pack = forms.Field(required=False)
    preset = _choice(PRESETS, _("Choose Classic, Little ones or Our rules."))
    # `rule` holds the boxes of the preset that the form opened on, which `opened_on` names.
    rule, classic_rule, little_rule = _ticks(), _ticks(), _ticks()
    opened_on = forms.Field(required=False)
    little_ones = forms.BooleanField(required=False)

    seat_counts = [str(count) for count in SEAT_COUNTS]
    cast, most_opponents = CAST, max(SEAT_COUNTS) - 1
    levels, companies, presets, house_rules = LEVELS, COMPANIES, PRESETS, HOUSE_RULE_WORDS
    settled_by_a_pack = SETTLED_BY_A_PACK

    def __init__(self, data: Mapping[str, Any] | None = None, setup: Setup | None = None) -> None:
        self.default = setup or Setup()
        super().__init__(data, initial=fields_for(self.default))

    @classmethod
    def as_last_time(cls, player: Player | None, kind: Kind = Kind.LOCAL) -> "SetupForm":
        default = Setup(seats=4 if kind.abilities.has_lobby else 2)
        return cls.as_stored(player.last_setup.get(_memory(kind), {}) if player else {}, default)

    @classmethod
    def as_stored(cls, fields: Mapping[str, Any], default: Setup) -> "SetupForm":
        """A pack that has since been deleted gives way, and the other choices stay."""
        last = cls(fields, default)
        last.full_clean()
        return cls(setup=last.setup())

    def opened_with(self, pack: str | None) -> "SetupForm":
        """For a link from a pack's page."""
        return type(self)({"pack": pack}, self.default) if pack else self

    def clean_company(self) -> str:
        company = str(self.cleaned_data["company"] or "")
        if company and not is_company(company):
            raise forms.ValidationError(_NOT_A_FACE)
        return company

    def clean_pack(self) -> Pack | None:
        """Any handful will do here. `operations.dealing` takes the one whose turn it is."""
        key = str(self.cleaned_data["pack"] or "").strip()
        key = str(self.data.get(f"version-of-{key}") or key)
        # A table can go on with the cards that it has, though their pack is gone.
        if not key or key == self.default.pack.key:
            return None
        if key.isprintable() and (pack := library.find(key)):
            return handful(pack)
        raise forms.ValidationError(_("Those cards are no longer here. Please pick others."))

    def clean_opponent(self) -> set[str]:
        picked = set(self.cleaned_data["opponent"])
        if len(picked) > self.most_opponents or (self.data.get("by_face") and not picked):
            raise forms.ValidationError(_("Please pick one to five faces to play with."))
        return picked

    def setup(self) -> Setup:
        """Of a form with a complaint, whatever was in order."""
        chosen, default = getattr(self, "cleaned_data", {}), self.default
        if picked := chosen.get("opponent"):
            default = replace(default, seats=len(picked) + 1, company=company_of(picked))
        if usual := chosen.get("usual_level"):
            default = replace(default, level="easy" if chosen.get("preset") == "little" else usual)
        setup = Setup(
            seats=int(chosen.get("players") or default.seats),
            rules=self._rules(chosen),
            level=chosen.get("level") or default.level,
            company=chosen.get("company") or default.company,
        )
        if chosen.get("little_ones"):
            setup = replace(setup, rules=LITTLE_ONES, level="easy")
        else:
            setup = setup.with_pack(chosen.get("pack") or default.pack)
        return replace(setup, pack=CREATURES) if setup.little_ones else setup

    def remember(self, player: Player, kind: Kind = Kind.LOCAL) -> None:
        """Little ones has a button of its own, so it leaves what Play deals alone."""
        if not self.cleaned_data["little_ones"]:
            player.last_setup |= {_memory(kind): fields_for(self.setup())}
            player.save(update_fields=["last_setup"])

    @property
    def chosen(self) -> dict[str, Any]:
        """What to show as chosen, also when the form is sent back with a complaint."""
        return fields_for(self.setup())

    @property
    def opponents(self) -> tuple[str, ...]:
        setup = self.setup()
        return computer_names(setup.company, setup.seats - 1)

    @property
    def offers(self) -> list[PresetOffer]:
        rules = _chosen_rules(self.setup())
        opened_on = preset_of(rules)
        return [
            PresetOffer(
                key,
                *PRESETS[key],
                field="rule" if key == opened_on else f"{key}_rule",
                ticked=house_rules_in(offered),
            )
            for key, offered in (PRESET_RULES | {opened_on: rules}).items()
        ]

    def _rules(self, chosen: Mapping[str, Any]) -> Rules:
        preset, ticked = chosen.get("preset"), chosen.get("rule", [])
        if preset not in PRESET_RULES:
            return rules_with(ticked) if preset or ticked else _chosen_rules(self.default)
        if not chosen["opened_on"]:
            return PRESET_RULES[preset]
        own_boxes = "rule" if preset == chosen["opened_on"] else f"{preset}_rule"
        return rules_with(chosen.get(own_boxes, []))


def _memory(kind: Kind) -> str:
    return "friends" if kind.abilities.has_lobby else "computer"
