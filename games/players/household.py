"""Adding players to a browser, and switching between them."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.players import limits
from games.players.identity import become, current_player, ensure_player, players_here
from games.players.models import Household, Player
from games.players.names import ADJECTIVES, ANIMALS, isolated
from games.players.namesakes import look_alike
from games.players.ready_made import animals_to_give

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
        if not (household := locked_household(present)):
            raise Player.DoesNotExist
        mark = _mark_of_form(request, household[0], name, animal)
        added = next((each for each in household if mark and each.first_visit == mark), None)
        if not added:
            _check_room(household, name)
            added = newcomer(household, name, animal)
            added.household_id, added.first_visit = shared_by(household), mark
            # An open socket that knew nothing of the newcomer would show a hand with no curtain.
            Player.objects.filter(household=added.household_id).update(epoch=F("epoch") + 1)
            added.save()
    present.refresh_from_db(fields=["household", "epoch"])
    become(request, present)
    return added


def switch_to(request: HttpRequest, player: Player) -> None:
    """Make one of this browser's players the present one. Any lifted curtain falls."""
    if player == current_player(request):
        return
    with transaction.atomic():
        # An open socket would go on showing the last player's hand, and taking their moves.
        epochs = {each.pk: each.epoch + 1 for each in locked_household(player)}
        Player.objects.filter(pk__in=epochs).update(epoch=F("epoch") + 1)
    # If another tab has just removed them, the session falls back on the rest of the household.
    player.epoch = epochs.get(player.pk, player.epoch)
    become(request, player)


def locked_household(player: Player) -> list[Player]:
    """Read afresh, and empty if `player` is gone. Nobody joins or leaves it in this transaction."""
    locked: list[int] = []
    while fresh := Player.objects.select_related("user").filter(pk=player.pk).first():
        household = fresh.with_housemates()
        if (keys := [each.pk for each in household]) == locked:
            return household
        rows = Player.objects.select_for_update().filter(pk__in=keys).order_by("pk")
        locked = list(rows.values_list("pk", flat=True))
    return []


def shared_by(household: list[Player]) -> int:
    """The key of a locked household's row, which is made when its second player comes."""
    first = household[0]
    if first.household_id is None:
        first.household_id = Household.objects.create().pk
        first.save(update_fields=["household"])
    return first.household_id


def _named(player: Player, name: str) -> Player:
    player.typed_name = "" if name == player.public_name else name
    return player


def _check_room(household: list[Player], name: str) -> None:
    if len(household) >= MOST_PLAYERS:
        full = ngettext(
            "There is room for {most} player on one device. Please remove someone first.",
            "There is room for {most} players on one device. Please remove someone first.",
            MOST_PLAYERS,
        )
        raise CannotAddError(full.format(most=MOST_PLAYERS))
    if namesake := player_named(household, name):
        raise CannotAddError(name_taken(namesake.name))


def _mark_of_form(request: HttpRequest, first: Player, name: str, animal: str) -> str | None:
    if not (once := request.POST.get("once")):
        return None
    return salted_hmac("added", repr((first.pk, once, name, animal))).hexdigest()


def _next_unused(choices: Iterable[str], after: str, used: set[str]) -> str:
    order = list(choices)
    start = order.index(after)
    return next((each for each in order[start:] + order[:start] if each not in used), after)
