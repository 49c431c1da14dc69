from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from dailydeal.days import today_for, zone_for
from dailydeal.players import streaks
from games.players.forms import NameForm
from games.players.identity import ensure_player, player_to_be, preferences_of
from games.players.preferences import PACES
from games.tables.operations.commit import show_new_name
from games.tables.storage.queries import games_waiting
from gofish_site.accounts import results
from gofish_site.accounts.views.signing import form_page


@form_page
def your_games(request: HttpRequest) -> HttpResponse:
    """A POST changes the name and animal."""
    player = player_to_be(request)
    names = NameForm(player, request.POST if request.method == "POST" else None)
    if names.is_valid():
        player = ensure_player(request)
        names.save(player)
        show_new_name(player)
        messages.info(request, _("Saved. Hello, {name}!").format(name=player.name))
        return redirect("me")
    context = {
        "name": player.name,
        "animal": player.animal,
        "username": player.user.username if player.user else "",
        "known": player.pk is not None,
        "names": names,
        "preferences": preferences_of(request),
        "paces": PACES,
        "back": reverse("me"),
    }
    if player.pk:
        today = today_for(request)
        page, finished = results.finished_games(player, request.GET.get("page"), zone_for(request))
        waiting = games_waiting(player) if page.number == 1 else []
        context |= {
            "waiting": sorted(waiting, key=lambda game: not game.your_turn),
            "page": page,
            "finished": finished,
            "scores": results.scores(player),
            "today": today,
            "streaks": streaks(player, today),
        }
    return render(request, "accounts/your_games.html", context, status=400 if names.errors else 200)
