"""Adding players to a browser, and switching between them."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.players import limits
from games.players.devices import DEVICE_KEY, Rights, raise_epochs, rights_of
from games.players.identity import (
    become,
    borrowed_here,
    current_player,
    ensure_player,
    players_here,
    read_again,
    rights_here,
)
from games.players.models import Access, Player, Way
from games.players.names import isolated
from games.players.namesakes import look_alike
from games.players.ready_made import ADJECTIVES, ANIMALS, animals_to_give

MOST_PLAYERS = 8


class CannotAddError(Exception):
    """Its text is a sentence for the page."""


def player_named(players: Iterable[Player], name: str) -> Player | None:
    """Whatever its case and spacing."""
    return next((player for player in players if look_alike(player.name, name)), None)


def name_taken(name: str) -> str:
    return _("{name} already plays here. Please choose another name.").format(name=isolated(name))


def newcomer(household: list[Player], name: str = "", animal: str = "") -> Player:
    """Unsaved. Unless one is chosen they get a face of their own, since some go by faces alone."""
    first = household[0]
    taken = {each.animal for each in household} | (ANIMALS.keys() - animals_to_give())
    animal = animal or _next_unused(ANIMALS, first.animal, taken)
    adjective = _next_unused(ADJECTIVES, first.adjective, {each.adjective for each in household})
    return _named(Player(adjective=adjective, animal=animal), name)


def add_player(request: HttpRequest, name: str = "", animal: str = "") -> Player:
    """Someone new in this browser. Whoever was playing still is; if nobody was, they are.

    They join the account if it is signed in and whoever was playing is in it.
    Call only on a POST, with a name that `NameField` has cleaned. A form with a `once` field adds
    nobody when it is sent again. Raises CannotAddError and LimitError.
    """
    was_empty = current_player(request) is None
    present = ensure_player(request)
    # Both halves of a first double tap reach the same player, who may have company by now.
    if was_empty and not present.typed_name and len(players_here(request)) == 1:
        present.animal = animal or present.animal
        _named(present, name).save(update_fields=["typed_name", "animal"])
        return present
    if was_empty and name == present.typed_name:
        return present
    limits.NEW_PLAYERS.spend(limits.client_address(request))
    with transaction.atomic():
        rights = lock_rights(request)
        if present not in (household := rights.players):
            raise Player.DoesNotExist
        mark = _mark_of_form(request, household[0], name, animal)
        added = next((each for each in household if mark and each.first_visit == mark), None)
        if not added:
            require_room(household)
            if namesake := player_named(household, name):
                raise CannotAddError(name_taken(namesake.name))
            added = newcomer(household, name, animal)
            added.first_visit = mark
            if rights.account and rights.account.pk == present.user_id:
                added.user = rights.account
            # An open socket that knew nothing of the newcomer would show a hand with no curtain.
            raise_epochs(rights.keys)
            added.save()
            if not added.user:
                added.accesses.create(device_id=request.session[DEVICE_KEY], way=Way.MADE)
    become(request, present)
    return added


def switch_to(request: HttpRequest, player: Player) -> None:
    """Make one of this browser's players the present one. Any lifted curtain falls.

    Someone on loan is the present one only within that loan's scope.
    """
    on_loan = player in borrowed_here(request)
    picked = {each.player for each in rights_here(request).loans if each.is_picked}
    if (picked == {player}) if on_loan else (not picked and player == current_player(request)):
        return
    with transaction.atomic():
        # An open socket would go on showing the last player's hand, and taking their moves.
        raise_epochs(lock_rights(request).keys)
        if on_loan or picked:
            loans = Access.objects.filter(device=request.session[DEVICE_KEY], way=Way.LOAN)
            loans.update(is_picked=Q(player=player))
    if on_loan:
        read_again(request)
    else:
        become(request, player)


def lock_rights(request: HttpRequest, *others: int) -> Rights:
    """Read afresh, with its players and `others` locked until the transaction ends."""
    locked: set[int] = set()
    while True:
        [rights] = rights_of([request.session])
        if (keys := {*others, *rights.keys}) <= locked:
            return rights
        locked |= keys
        list(Player.objects.select_for_update().filter(pk__in=keys).order_by("pk").only("pk"))


def _named(player: Player, name: str) -> Player:
    player.typed_name = "" if name == player.public_name else name
    return player


def require_room(household: list[Player]) -> None:
    if len(household) >= MOST_PLAYERS:
        full = ngettext(
            "There is room for {most} player on one device. Please remove someone first.",
            "There is room for {most} players on one device. Please remove someone first.",
            MOST_PLAYERS,
        )
        raise CannotAddError(full.format(most=MOST_PLAYERS))


def _mark_of_form(request: HttpRequest, first: Player, name: str, animal: str) -> str | None:
    if not (once := request.POST.get("once")):
        return None
    return salted_hmac("added", repr((first.pk, once, name, animal))).hexdigest()


def _next_unused(choices: Iterable[str], after: str, used: set[str]) -> str:
    order = list(choices)
    start = order.index(after)
    return next((each for each in order[start:] + order[:start] if each not in used), after)
