"""Which of a device's people is sitting down or joining. `lobby/_chooser.html` draws it.

It renames nobody. A newcomer's name is the one typed. On any other device a name that is one of
its people's means that person, and any other name means someone new.
"""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.players.forms import NameForm, save_preferences, without_untouched
from games.players.household import add_player, player_named
from games.players.identity import (
    borrowed_here,
    current_viewer,
    ensure_player,
    player_to_be,
    players_here,
)
from games.players.models import Player
from games.players.ready_made import animals_to_give
from games.tables.play.state import SeatState
from games.tables.render.figures import hats_for


def is_newcomer(request: HttpRequest) -> bool:
    """The device has nobody, or one player whom nobody can yet know by their ready-made name."""
    if borrowed_here(request):
        return False
    match players_here(request):
        case []:
            return True
        case [only] if not only.typed_name:
            unknown = Player.objects.filter(seats=None, seat_requests=None, memberships=None)
            return unknown.filter(pk=only.pk).exists()
    return False


class Chooser(NameForm):
    def __init__(
        self, request: HttpRequest, seats: Sequence[SeatState] = (), *, sent: bool = False
    ) -> None:
        """`seats` are the table's. With `sent`, it reads the request's form."""
        self.request, self.seats = request, seats
        player = player_to_be(request)
        if not player.pk:
            player.animal = self._unlike_the_table(player)
        super().__init__(player, request.POST if sent else None)
        self.for_newcomer = is_newcomer(request)
        self.seated = {seat.player_id for seat in seats}
        if not self.for_newcomer:
            self.initial = {}

    @property
    def people(self) -> list[Player]:
        return [*borrowed_here(self.request), *players_here(self.request)]

    @property
    def is_beside_someone(self) -> bool:
        """The device has a seat already, so this is for another of its people."""
        return any(each.pk in self.seated for each in self.people)

    @property
    def faces(self) -> list[dict[str, Any]]:
        people = self.people
        usual = "" if self.is_beside_someone else str(current_viewer(self.request).player_id)
        picked = self.data.get("player", usual)
        hats = hats_for(tuple(each.animal for each in people))
        return [
            {"player": each, "hat": hat, "picked": str(each.pk) == picked}
            for each, hat in zip(people, hats, strict=True)
            if each.pk not in self.seated
        ]

    def clean_name(self) -> str:
        """Empty unless they typed one. Unlike a new name, it may be that of someone here."""
        name: str = self.cleaned_data["name"]
        return name if "name" in without_untouched(self.data) else ""

    def clean(self) -> None:
        if self.errors or self.cleaned_data["name"] or self._picked():
            return
        if self.data.get("player"):
            raise forms.ValidationError(_("That player is no longer on this device."))
        if self.is_beside_someone:
            raise forms.ValidationError(_("Please type their name."))

    def choose(self) -> Player:
        """Whoever was playing still is. Raises CannotAddError and LimitError."""
        player = ensure_player(self.request)
        # Asked again, since the other half of a double tap may have got there first.
        if is_newcomer(self.request):
            self.save(player)
        elif not (name := self.cleaned_data["name"]):
            player = self._picked() or player
        elif known := player_named(self.people, name):
            player = known
        elif not ("was_name" in self.data and self.is_made_up(name)):
            player = self._someone_new(name)
        wanted = {"pictures": "1"} if self.data.get("needs_pictures") else self.data
        if player not in borrowed_here(self.request):
            save_preferences(player, wanted)
        return player

    def _picked(self) -> Player | None:
        key = self.data.get("player")
        return next((each for each in self.people if str(each.pk) == key), None)

    def _someone_new(self, name: str) -> Player:
        chosen = self.cleaned_data["animal"] if "animal" in without_untouched(self.data) else ""
        player = add_player(self.request, name, chosen)
        if not chosen and (animal := self._unlike_the_table(player)) != player.animal:
            player.animal = animal
            player.save(update_fields=["animal"])
        return player

    def _unlike_the_table(self, player: Player) -> str:
        """Their own animal, unless somebody at the table has it and another is free."""
        taken = {seat.face for seat in self.seats if not player.pk or seat.player_id != player.pk}
        if player.animal not in taken:
            return player.animal
        taken |= {each.animal for each in players_here(self.request)}
        return next((each for each in animals_to_give() if each not in taken), player.animal)
