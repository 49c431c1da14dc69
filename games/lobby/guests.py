"""What the ways into a friends' table have in common."""

from django.http import HttpRequest

from games.players.forms import NameForm, save_preferences
from games.players.identity import ensure_player, player_to_be
from games.players.models import Player
from games.players.ready_made import animals_to_give
from games.tables.operations.commit import show_new_name
from games.tables.play.refusals import NoSuchTableError
from games.tables.play.state import TableState
from games.tables.storage import store


def friends_table(token: str) -> TableState:
    state = store.load(token)
    if not state.abilities.takes_guests:
        raise NoSuchTableError
    return state


def introduced(request: HttpRequest, names: NameForm) -> Player:
    player = ensure_player(request)
    known_as = player.name, player.animal
    names.save(player)
    save_preferences(player, request.POST)
    # Only when it is new, since a seat that they have come back to keeps the name that it had.
    if (player.name, player.animal) != known_as:
        show_new_name(player)
    return player


def name_form(request: HttpRequest, state: TableState) -> NameForm:
    """A newcomer is offered an animal that nobody at the table has."""
    player = player_to_be(request)
    taken = {seat.face for seat in state.seats}
    if not player.pk and player.animal in taken:
        player.animal = next(animal for animal in animals_to_give() if animal not in taken)
    return NameForm(player)
