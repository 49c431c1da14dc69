from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.engine.cards import RANKS
from games.families.models import Family
from games.groups.forms import tidy_title
from games.tables.wording.ranks import CREATURES

PICTURES = tuple(rank for rank in RANKS if rank != "9")
"""Two rows of six: all the pack's creatures but the snail."""


class FamilyForm(forms.Form):
    """A title and a picture. Whatever is left out stays as it was offered."""

    title = forms.Field(required=False)
    picture = forms.ChoiceField(
        choices=[(rank, rank) for rank in PICTURES],
        required=False,
        error_messages={"invalid_choice": _("Please pick one of the animals shown.")},
    )

    def __init__(self, data: Mapping[str, Any] | None = None, family: Family | None = None) -> None:
        # Anyone with the link is shown the title, so the one that we offer names nobody.
        family = family or Family(picture="2")
        super().__init__(data, initial={"title": family.shown_title, "picture": family.picture})
        self.stored_title = family.title
        self.pictures = [(rank, CREATURES[rank][1]) for rank in PICTURES]

    def clean_title(self) -> str:
        title = tidy_title(self.cleaned_data["title"])
        if title in ("", self.initial["title"]):
            return self.stored_title
        return "" if title == Family().shown_title else title

    def clean_picture(self) -> str:
        return str(self.cleaned_data["picture"] or self.initial["picture"])

    @property
    def chosen(self) -> tuple[str, str]:
        return self.cleaned_data["title"], self.cleaned_data["picture"]
