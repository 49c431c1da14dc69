"""Who's playing: picking, adding and renaming a browser's players."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.players.forms import NameForm, without_untouched
from games.players.household import MOST_PLAYERS, CannotAddError, add_player, newcomer, switch_to
from games.players.identity import become, player_here, player_to_be, players_here
from games.players.views import next_page, player_gone
from games.tables.operations.commit import show_new_name
from gofish_site.accounts.views.auth import form_page


@form_page
def players(request: HttpRequest) -> HttpResponse:
    """A POST adds someone, and switches to them."""
    household = players_here(request)
    draft = newcomer(household) if household else player_to_be(request)
    adding = request.method == "POST" and "not_yet" not in request.POST
    names = NameForm(draft, request.POST if adding else None)
    if names.is_valid():
        try:
            become(request, add_player(request, **names.cleaned_data))
            return redirect("players")
        except CannotAddError as error:
            names.add_error("name", str(error))
    context = {
        "names": names,
        "typed": without_untouched(request.POST).get("name", ""),
        "whose": draft,
        "taken": {each.animal for each in household},
        "most": MOST_PLAYERS,
        "next": next_page(request, ""),
    }
    return render(request, "players/players.html", context, status=400 if names.errors else 200)


@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    if not (player := player_here(request, request.POST.get("player"))):
        return player_gone(request)
    switch_to(request, player)
    return redirect(next_page(request))


@form_page
def rename(request: HttpRequest, key: str) -> HttpResponse:
    if not (player := player_here(request, key)):
        return player_gone(request)
    names = NameForm(player, request.POST if request.method == "POST" else None)
    if names.is_valid():
        names.save(player)
        show_new_name(player)
        return redirect("players")
    taken = {each.animal for each in players_here(request)} - {player.animal}
    context = {"names": names, "whose": player, "taken": taken}
    return render(request, "players/rename.html", context, status=400 if names.errors else 200)
