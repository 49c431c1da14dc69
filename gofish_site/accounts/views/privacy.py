"""What is stored about a player or a household: read about it, take a copy, or erase it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.lobby.player_data import UNSTARTED_TABLE_KEPT
from games.players.devices import DEVICE_KEY, has_another_way_in
from games.players.identity import (
    current_account,
    current_device,
    current_player,
    player_here,
    players_here,
    rights_here,
    start_afresh,
)
from games.players.models import Device, Player, User
from games.players.names import isolated
from games.players.player_data import PLAYER_KEPT
from games.players.views import player_gone
from games.tables.operations.player_seats import close_sockets
from gofish_site import errors
from gofish_site.accounts import belongings, erasing, export, forms, throttling
from gofish_site.accounts.downloads import json_file
from gofish_site.accounts.views.auth import form_page


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    context = {
        "known": player is not None,
        "has_account": player and player.user_id,
        "days": PLAYER_KEPT.days,
        "table_days": UNSTARTED_TABLE_KEPT.days,
        "guess_minutes": throttling.WINDOW // 60,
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
        return erase_player(request, request.POST.get("player"))
    return erase_everyone(request)


@form_page
def erase_everyone(request: HttpRequest) -> HttpResponse:
    """Of several players, those who have a home elsewhere are only taken off this device."""
    if not (players := players_here(request)):
        return _nothing_stored(request)
    is_alone = len(players) == 1
    spared = [] if is_alone else [each for each in players if _is_visiting(request, each)]
    erased = [each for each in players if each not in spared]
    form = _confirmation(request, players[0].user if is_alone else current_account(request))
    everyone = " ".join(str(each.pk) for each in players)
    if form.is_valid() and request.POST.get("everyone", everyone if is_alone else "") != everyone:
        form.add_error(None, forms.PLAYERS_CHANGED)
    if form.is_valid():
        remaining = rights_here(request).keys - {each.pk for each in erased}
        erasing.erase(*erased)
        Device.objects.filter(pk=request.session[DEVICE_KEY]).delete()
        close_sockets(remaining)
        start_afresh(request)
        messages.info(request, _("Everything is erased. You are welcome to play again any time."))
        return redirect("home")
    return form.page(
        "accounts/erase.html",
        games=players[0].seats.count(),
        everyone=everyone,
        erased=erased,
        spared=spared,
        ends_account=form.user and not form.user.players.exclude(pk__in=everyone.split()).exists(),
        elsewhere=has_another_way_in(players[0], current_device(request)),
        **belongings.warning_for(erased),
    )


@form_page
def remove_player(request: HttpRequest, key: str) -> HttpResponse:
    """From this device, which erases them only if it is their home."""
    if (player := player_here(request, key)) and _is_visiting(request, player):
        return redirect("remove-device", player.pk, current_device(request))
    return erase_player(request, key, action="remove-player")


@form_page
def erase_player(
    request: HttpRequest, key: str | None, action: str = "erase-player"
) -> HttpResponse:
    """One of several, on every device. An account goes with its last player."""
    if not (player := player_here(request, key)):
        return player_gone(request)
    if not (others := [each for each in players_here(request) if each != player]):
        return redirect("erase")
    form = _confirmation(request, player.user)
    if form.is_valid():
        if erasing.erase_unless_last(player, others):
            messages.info(request, _("{name} has been removed.").format(name=isolated(player.name)))
        return redirect("players")
    return form.page(
        "players/remove.html",
        action=action,
        whose=player,
        games=player.seats.count(),
        ends_account=player.user and player.user.players.count() == 1,
        elsewhere=has_another_way_in(player, current_device(request)),
        **belongings.warning_for([player]),
    )


def _is_visiting(request: HttpRequest, player: Player) -> bool:
    """They have another way in, and are not in the account that is signed in here."""
    account = current_account(request)
    is_member = account is not None and player.user_id == account.pk
    return not is_member and has_another_way_in(player, current_device(request))


def _whole_file(request: HttpRequest, content: dict[str, Any], name: str) -> HttpResponse:
    file = json_file(request, content, name)
    # An erasure or a merge deletes its player in the transaction that takes their games away.
    # So if everyone is still here once the file is made, neither has taken anything from it.
    here = [each.pk for each in players_here(request)]
    if Player.objects.filter(pk__in=here).count() < len(here):
        return errors.overtaken(request)
    return file


def _confirmation(request: HttpRequest, account: User | None) -> forms.AccountForm:
    return (forms.ConfirmForm if account else forms.AccountForm)(request, account)


def _nothing_stored(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("Nothing is stored about this browser."))
    return redirect("privacy")
