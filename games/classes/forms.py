from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.classes import grouping, roster
from games.classes.class_lists import names_in
from games.classes.exceptions import ClassError
from games.classes.models import SchoolClass
from games.groups.forms import tidy_title
from games.players.forms import NameField
from games.players.ready_made import ANIMALS

SIZES = range(grouping.FEWEST, grouping.MOST + 1)


class ListForm(forms.Form):
    names = forms.Field(required=False)

    def clean_names(self) -> list[str]:
        try:
            names = names_in(self.cleaned_data["names"] or "")
            roster.require_room(len(names))
        except ClassError as error:
            raise forms.ValidationError(str(error)) from None
        return names


class ClassForm(ListForm):
    """Whatever is left out stays as it was offered. A `SetupForm` has the cards and rules."""

    title = forms.Field(required=False)
    table_size = forms.TypedChoiceField(
        choices=[(size, size) for size in SIZES],
        coerce=int,
        required=False,
        error_messages={"invalid_choice": _("Choose one of these first.")},
    )
    read_aloud, answer_self = forms.Field(required=False), forms.Field(required=False)

    sizes = SIZES

    def __init__(self, data: Mapping[str, Any] | None, school_class: SchoolClass) -> None:
        super().__init__(data, initial={"title": school_class.title})
        self.school_class = school_class

    def clean_title(self) -> str:
        return tidy_title(self.data.get("title", self.school_class.title))

    @property
    def chosen(self) -> dict[str, Any]:
        """The class's columns. Of a form with a complaint, whatever was in order."""
        sent, was = getattr(self, "cleaned_data", {}), self.school_class
        return {
            "title": sent.get("title", was.title),
            "table_size": sent.get("table_size") or was.table_size,
            **{
                name: sent[name] != "0" if sent.get(name) else getattr(was, name)
                for name in ("read_aloud", "answer_self")
            },
        }


class PupilForm(forms.Form):
    name = NameField(required=False)
    animal = forms.ChoiceField(
        choices=list(ANIMALS.items()),
        required=False,
        error_messages={"invalid_choice": _("Please pick one of the animals shown.")},
    )
