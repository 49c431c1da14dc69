from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.players.models import Player
from games.players.names import ANIMALS, LONGEST_NAME, is_too_long, ready_made_name, tidy_name
from games.players.preferences import Preferences


class NameField(forms.Field):
    def to_python(self, value: Any) -> str:
        name = tidy_name(value or "")
        if is_too_long(name):
            message = _("That name is too long. Please use up to {most} letters.")
            raise forms.ValidationError(message.format(most=LONGEST_NAME))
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
        self.animals = [
            (animal, label, ready_made_name(player.adjective, animal))
            for animal, label in ANIMALS.items()
        ]

    def save(self, player: Player) -> None:
        player.animal = self.cleaned_data["animal"] or player.animal
        if "name" in self.data:
            ready_made = [name for _animal, _label, name in self.animals]
            typed = self.cleaned_data["name"]
            player.typed_name = "" if typed in ready_made else typed
        player.save(update_fields=["animal", "typed_name"])


def save_preferences(player: Player, form: Mapping[str, Any]) -> Preferences:
    preferences = Preferences.from_json(player.preferences).changed_by(form)
    player.preferences = preferences.to_json()
    player.save(update_fields=["preferences"])
    return preferences
