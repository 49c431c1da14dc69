"""The question that follows a sign-in or a key: is a player who has just come one who was here?

Both are on the device by then, so leaving it unanswered keeps them apart and loses nothing.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction
from django.http import HttpRequest

from games.players.devices import devices_of, players_on
from games.players.household import lock_rights
from games.players.identity import become, current_device, current_player, players_here
from games.players.models import Player
from games.tables.operations.locks import lock_players
from games.tables.operations.player_seats import close_sockets
from gofish_site.accounts import belongings
from gofish_site.accounts.merging import merge

QUESTION_KEY = "who is who"


@dataclass(frozen=True, slots=True)
class Question:
    earlier: list[Player]
    """The first is whoever was playing, if they are asked about."""
    arrivals: list[Player]


def players_before(request: HttpRequest) -> list[Player]:
    """For `note_arrivals`: the browser's players, the present one first."""
    return sorted(players_here(request), key=lambda each: each != current_player(request))


def note_arrivals(request: HttpRequest, before: list[Player]) -> None:
    here = players_here(request)
    arrivals = [each.pk for each in here if each not in before]
    if not arrivals:
        return
    owners = Player.objects.filter(belongings.has_any()).in_bulk([each.pk for each in before])
    earlier = [each.pk for each in before if each.pk in owners]
    request.session[QUESTION_KEY] = [earlier, arrivals]


def open_question(request: HttpRequest) -> Question | None:
    """Two accounts are never merged, so nobody who has one is asked about."""
    here = {each.pk: each for each in players_here(request)}
    earlier, arrivals = request.session.get(QUESTION_KEY, [[], []])
    question = Question(
        [here[key] for key in earlier if key in here and not here[key].user_id],
        [here[key] for key in arrivals if key in here],
    )
    return question if question.earlier and question.arrivals else None


def answer(request: HttpRequest, same: Mapping[Player, Player]) -> list[str]:
    """Each earlier player in `same` becomes that arrival. Returns what there is to tell them."""
    notes = []
    with transaction.atomic():
        lock_players(*(each.pk for each in (*same, *same.values())))
        here = lock_rights(request).players
        for earlier, arrival in same.items():
            if earlier in here and arrival in here:
                devices = list(devices_of(earlier).values_list("pk", flat=True))
                # Here they are the arrival from now on, and so leave if the account does.
                earlier.accesses.filter(device=current_device(request)).delete()
                notes += merge(earlier, arrival)
                close_sockets(players_on(devices))
    if was_playing := next(iter(same.values()), None):
        become(request, was_playing)
    request.session.pop(QUESTION_KEY, None)
    return list(dict.fromkeys(notes))
