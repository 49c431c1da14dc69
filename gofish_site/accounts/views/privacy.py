"""What is stored about a player: read about it, take a copy, or erase it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.players.identity import current_player, start_afresh
from gofish_site.accounts import erasing, export, forms, guesses, pruning
from gofish_site.accounts.views.signing import form_page


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "known": current_player(request) is not None,
        "days": pruning.PLAYER_KEPT.days,
        "table_days": pruning.UNSTARTED_TABLE_KEPT.days,
        "guess_minutes": guesses.WINDOW // 60,
    }
    return render(request, "accounts/privacy.html", context)


@require_safe
def download(request: HttpRequest) -> HttpResponse:
    if not (player := current_player(request)):
        return _nothing_stored(request)
    return JsonResponse(
        export.everything_about(player),
        json_dumps_params={"indent": 1, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="my-go-fish.json"'},
    )


@form_page
def erase(request: HttpRequest) -> HttpResponse:
    if not (player := current_player(request)):
        return _nothing_stored(request)
    form = (forms.ConfirmForm if player.user else forms.AccountForm)(request, player.user)
    if form.is_valid():
        erasing.erase(player)
        start_afresh(request)
        messages.info(request, _("Everything is erased. You are welcome to play again any time."))
        return redirect("home")
    return form.page("accounts/erase.html", games=player.seats.count())


def _nothing_stored(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("Nothing is stored about this browser."))
    return redirect("privacy")
