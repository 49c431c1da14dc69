from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from dailydeal.days import today_for
from dailydeal.players import streaks
from games.players.forms import NameForm
from games.players.identity import (
    current_account,
    current_player,
    current_viewer,
    ensure_player,
    is_shut_out,
    player_to_be,
    preferences_of,
)
from games.players.names import isolated
from games.players.pace_names import PACE_NAMES
from games.players.timezones import zone_for
from games.tables.operations.commit import show_new_name
from games.tables.render.skill import skill_over_time
from gofish_site import errors
from gofish_site.accounts import results, unfinished
from gofish_site.accounts.views.auth import form_page


@form_page
def your_games(request: HttpRequest) -> HttpResponse:
    """A POST changes the name and animal."""
    if not current_player(request) and is_shut_out(request):
        return errors.signed_out(request, status=200)
    player = player_to_be(request)
    names = NameForm(player, request.POST if request.method == "POST" else None)
    if names.is_valid():
        player = ensure_player(request)
        names.save(player)
        show_new_name(player)
        messages.info(request, _("Saved. Hello, {name}!").format(name=isolated(player.name)))
        return redirect("me")
    context = {
        "name": player.name,
        "animal": player.animal,
        "username": account.username if (account := current_account(request)) else "",
        "has_account": player.user_id is not None,
        "known": player.pk is not None,
        "names": names,
        "preferences": preferences_of(request),
        "paces": PACE_NAMES,
        "back": reverse("me"),
        "who": _who(request),
    }
    if player.pk:
        today, zone = today_for(request), zone_for(request)
        # First, since it scores the latest games, and the list only reads their scores.
        if shows_skill := not preferences_of(request).pictures:
            context["skill_over_time"] = skill_over_time(results.seats_that_count(player))
        page, finished = results.finished_games(
            player, current_viewer(request), request.GET.get("page"), zone
        )
        if page.number == 1:
            waiting_page, waiting = unfinished.page_of(player, request.GET.get("unfinished"), zone)
            context |= {"waiting_page": waiting_page, "waiting": waiting}
        context |= {
            "page": page,
            "finished": finished,
            "scores": results.scores(player),
            "today": today,
            "shows_skill": shows_skill,
            "streaks": streaks(player, today),
        }
    return render(request, "accounts/your_games.html", context, status=400 if names.errors else 200)


@require_safe
def who(request: HttpRequest) -> HttpResponse:
    """For an open page to find out that it is no longer this browser's, or today's."""
    return JsonResponse({"who": _who(request)})


@form_page
def discard(request: HttpRequest, game_id: str) -> HttpResponse:
    """A GET asks whether to."""
    player = current_player(request)
    if player and request.method == "POST" and unfinished.discard(player, int(game_id)):
        messages.info(request, _("That game is thrown away."))
        return redirect("me")
    game = unfinished.one(player, int(game_id), zone_for(request)) if player else None
    if game and game.may_discard:
        context = {"row": game, "today": today_for(request)}
        return render(request, "accounts/discard.html", context)
    if game:
        messages.info(request, _("That game cannot be thrown away, so it is still here."))
    else:
        messages.info(request, _("That game is no longer among your unfinished ones."))
    return redirect("me")


def _who(request: HttpRequest) -> str:
    player, account = current_player(request), current_account(request)
    if not player:
        return ""
    return salted_hmac(
        "who", f"{player.pk}:{account and account.pk}:{today_for(request)}"
    ).hexdigest()
