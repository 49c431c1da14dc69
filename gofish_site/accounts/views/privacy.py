"""What is stored about a player or a household: read about it, take a copy, or erase it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.lobby.player_data import UNSTARTED_TABLE_KEPT
from games.players.identity import (
    become,
    current_account,
    current_player,
    player_here,
    players_here,
    start_afresh,
)
from games.players.models import Player
from games.players.names import isolated
from games.players.player_data import PLAYER_KEPT
from games.players.views import player_gone
from gofish_site import errors
from gofish_site.accounts import erasing, export, forms, pending, throttling
from gofish_site.accounts.downloads import json_file
from gofish_site.accounts.views.auth import form_page


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "known": current_player(request) is not None,
        "has_account": current_account(request) is not None,
        "days": PLAYER_KEPT.days,
        "table_days": UNSTARTED_TABLE_KEPT.days,
        "guess_minutes": throttling.WINDOW // 60,
        "sign_in_minutes": pending.MINUTES,
    }
    return render(request, "accounts/privacy.html", context)


@require_safe
def download(request: HttpRequest) -> HttpResponse:
    """The present player's, or that of the `player` named."""
    if not current_player(request):
        return _nothing_stored(request)
    if not (player := player_here(request, request.GET.get("player"))):
        return player_gone(request)
    return _whole_file(request, export.file_of(player), "my-go-fish.json")


@require_safe
def download_everyone(request: HttpRequest) -> HttpResponse:
    if not (player := current_player(request)):
        return _nothing_stored(request)
    content = export.file_of_household(player, players_here(request))
    return _whole_file(request, content, "our-go-fish.json")


@form_page
def erase(request: HttpRequest) -> HttpResponse:
    """One player, and with the last of them everything."""
    if len(players_here(request)) > 1:
        return remove_player(request, request.POST.get("player"))
    return erase_everyone(request)


@form_page
def erase_everyone(request: HttpRequest) -> HttpResponse:
    if not (players := players_here(request)):
        return _nothing_stored(request)
    form, everyone = _confirmation(request), " ".join(str(each.pk) for each in players)
    shown = request.POST.get("everyone", everyone if len(players) == 1 else "")
    if form.is_valid() and shown != everyone:
        form.add_error(None, forms.PLAYERS_CHANGED)
    if form.is_valid():
        erasing.erase_household(players[0])
        start_afresh(request)
        messages.info(request, _("Everything is erased. You are welcome to play again any time."))
        return redirect("home")
    return form.page("accounts/erase.html", games=players[0].seats.count(), everyone=everyone)


@form_page
def remove_player(request: HttpRequest, key: str | None) -> HttpResponse:
    """One of several. The others, and any account, stay."""
    if not (player := player_here(request, key)):
        return player_gone(request)
    if not (others := [each for each in players_here(request) if each != player]):
        return redirect("erase")
    form = _confirmation(request)
    if form.is_valid():
        if not erasing.erase_unless_last(player):
            return redirect("players")
        if current_player(request) == player:
            become(request, others[0])
        messages.info(request, _("{name} has been removed.").format(name=isolated(player.name)))
        return redirect("players")
    return form.page("players/remove.html", whose=player, games=player.seats.count())


def _whole_file(request: HttpRequest, content: dict[str, Any], name: str) -> HttpResponse:
    file = json_file(request, content, name)
    # An erasure or a merge deletes its player in the transaction that takes their games away.
    # So if everyone is still here once the file is made, neither has taken anything from it.
    keys = [each.pk for each in players_here(request)]
    if Player.objects.filter(pk__in=keys).count() < len(keys):
        return errors.overtaken(request)
    return file


def _confirmation(request: HttpRequest) -> forms.AccountForm:
    account = current_account(request)
    return (forms.ConfirmForm if account else forms.AccountForm)(request, account)


def _nothing_stored(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("Nothing is stored about this browser."))
    return redirect("privacy")
