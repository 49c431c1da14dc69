from collections.abc import Mapping
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, override

from games.players.devices import housemates_of
from games.players.household import name_taken, player_named
from games.players.language_names import LANGUAGES
from games.players.models import Player
from games.players.names import is_reserved, is_too_long, tidy_name
from games.players.namesakes import LONGEST_NAME
from games.players.preferences import Preferences
from games.players.ready_made import ANIMALS, ready_made_name
from games.players.signals import pictures_switched


class NameField(forms.Field):
    def to_python(self, value: Any) -> str:
        name = tidy_name(value or "")
        if is_too_long(name):
            message = ngettext(
                "That name is too long. Please use up to {most} letter.",
                "That name is too long. Please use up to {most} letters.",
                LONGEST_NAME,
            )
            raise forms.ValidationError(message.format(most=LONGEST_NAME))
        if is_reserved(name):
            complaint = _("The table calls everyone “You”. Please choose another name.")
            raise forms.ValidationError(complaint)
        return name


class NameForm(forms.Form):
    """A name and an animal. Left empty, the name is the ready-made one."""

    name = NameField(required=False)
    animal = forms.ChoiceField(
        choices=list(ANIMALS.items()),
        required=False,
        error_messages={"invalid_choice": _("Please pick one of the animals shown.")},
    )

    def __init__(self, player: Player, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, initial={"name": player.name, "animal": player.animal})
        self.player = player
        self.is_ready_made = not player.typed_name
        self.animals = [
            (animal, label, ready_made_name(player.adjective, animal))
            for animal, label in ANIMALS.items()
        ]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        is_new = name != self.player.name and "name" in without_untouched(self.data)
        if is_new and (namesake := player_named(housemates_of(self.player), name)):
            raise forms.ValidationError(name_taken(namesake.name))
        return name

    def save(self, player: Player) -> None:
        changed, fields = without_untouched(self.data), []
        if changed.get("animal"):
            player.animal = self.cleaned_data["animal"]
            fields.append("animal")
        if "name" in changed:
            typed = self.cleaned_data["name"]
            player.typed_name = "" if self.is_made_up(typed) else typed
            fields.append("typed_name")
        player.save(update_fields=fields)

    def is_made_up(self, typed: str) -> bool:
        """In any language, since the page that offered it may have been in another."""
        for language in LANGUAGES:
            with override(language):
                if any(typed == ready_made_name(self.player.adjective, each) for each in ANIMALS):
                    return True
        return False


def was_field(name: str) -> str:
    """The hidden field in which a form says what `name` was when the form was drawn."""
    return f"was_{name}"


def without_untouched(form: Mapping[str, Any]) -> dict[str, Any]:
    """A page can be older than a choice made elsewhere, so what it left alone must not be saved."""
    return {name: form[name] for name in form if form[name] != form.get(was_field(name))}


def save_preferences(player: Player, form: Mapping[str, Any]) -> Preferences:
    changes = without_untouched(form)
    # Pictures and voice brings other switches with it, unless they were themselves changed.
    by_hand = {name: value for name, value in changes.items() if was_field(name) in form}
    if changes.keys().isdisjoint(Preferences().to_json()):
        return Preferences.from_json(player.preferences)
    with transaction.atomic():
        row = Player.objects.filter(pk=player.pk)
        saved = row.select_for_update().values_list("preferences", flat=True).first()
        before = Preferences.from_json(saved)
        preferences = before.changed_by(changes).changed_by(by_hand)
        player.preferences = preferences.to_json()
        row.update(preferences=player.preferences)
    if preferences.pictures != before.pictures:
        pictures_switched.send(Player, player=player)
    return preferences


def start_little_help(player: Player) -> None:
    """Whoever deals Little ones has no second switch to find, unless they have turned it off."""
    if Preferences.from_json(player.preferences).little_help is None:
        save_preferences(player, {"little_help": "1"})
