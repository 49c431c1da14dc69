"""Playing on another device: showing a key, using one, and the list of a player's devices."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.lobby.invitation import Invitation
from games.lobby.letters import letters_typed
from games.players.devices import devices_of, has_another_way_in, loans_of
from games.players.identity import current_device, current_player, ensure_player, player_here
from games.players.views import next_page, player_gone
from games.tables.operations import loans
from games.tables.views.addresses import site_address
from gofish_site.accounts import forms, keys
from gofish_site.accounts.views.auth import form_page, welcome

COOKIE = "gofish_key"
"""It carries the letters to the page that shows them, since the database has only their hash."""


@form_page
def new_key(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        letters = keys.make(ensure_player(request), current_device(request))
        response = redirect("key")
        response.set_cookie(
            COOKIE, letters, keys.MINUTES * 60, path=reverse("key"), httponly=True, samesite="Lax"
        )
        return response
    player, letters = current_player(request), request.COOKIES.get(COOKIE, "")
    context: dict[str, object] = {}
    if player:
        context |= {
            "whose": player,
            "devices": devices_of(player).order_by("-seen_on", "-created_at"),
            "loans": loans_of(player),
            "this_device": current_device(request),
        }
        if keys.matching(letters).filter(player=player, used_on=None).exists():
            address = site_address(request)
            link = address.url + keys.path_for(letters)
            context["key"] = Invitation(address, link, letters_typed(letters))
    return render(request, "players/key.html", context)


@form_page
def have_key(request: HttpRequest) -> HttpResponse:
    form = forms.KeyForm(request)
    form.initial["key"] = request.GET.get("key", "")
    return welcome(request) if form.is_valid() else form.page("players/have_key.html")


@form_page
def remove_device(request: HttpRequest, key: str, device_id: UUID) -> HttpResponse:
    """A GET asks whether to."""
    if not (player := player_here(request, key)):
        return player_gone(request)
    if not (device := devices_of(player).filter(pk=device_id).first()):
        return redirect("key")
    is_this_one = device.pk == current_device(request)
    if request.method == "POST" and keys.take_off(request, player, device):
        messages.info(request, _("Removed. Nothing has been erased."))
        return redirect("players" if is_this_one else "key")
    is_last = not has_another_way_in(player, device.pk)
    context = {
        "whose": player,
        "device": device,
        "this_device": current_device(request),
        "is_last": is_last,
        "signs_out": player.user_id and device.user_id == player.user_id,
        "others": devices_of(player).exclude(pk=device.pk).order_by("-seen_on"),
    }
    status = 409 if request.method == "POST" else 200
    return render(request, "players/remove_device.html", context, status=status)


@require_POST
def answer_loans(request: HttpRequest, key: str) -> HttpResponse:
    """Ends the `loan` named, or else those that are news. With `keep`, they stay."""
    if not (player := player_here(request, key)):
        return player_gone(request)
    if "loan" in request.POST:
        named = [each.pk for each in loans_of(player) if str(each.pk) == request.POST["loan"]]
        loans.end(player.accesses.filter(pk__in=named))
    else:
        loans.answer_news(player.pk, is_them="keep" in request.POST)
    if "keep" not in request.POST:
        messages.info(request, _("Removed. Nothing has been erased."))
    return redirect(next_page(request, reverse("key")))
