from dataclasses import replace
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from dailydeal.days import today_for
from dailydeal.players import results_of, streaks_in
from games.families.summaries import summaries_for
from games.packs.pack import CREATURES
from games.players.identity import (
    current_player,
    current_viewer,
    player_to_be,
    players_here,
    preferences_of,
)
from games.players.models import Player
from games.tables.forms import SetupForm
from games.tables.play.presets import LITTLE_ONES
from games.tables.play.state import Setup
from games.tables.storage.queries import games_waiting
from games.tables.views.table import render_live
from games.tables.wording.rules import LEVELS, rules_name
from gofish_site.home.callers import company_of, first_caller
from gofish_site.home.habits import Habits
from gofish_site.keepsakes.pond import Pond


class Daily(NamedTuple):
    books: int | None = None
    """Today's, once it has been played."""
    streak: int = 0


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    """An open page asks again with htmx, and keeps the pond that it has."""
    player = current_player(request)
    habits, daily = Habits.of(player), _daily(request, player)
    form = _usual_game(player, habits)
    families = summaries_for(current_viewer(request))
    waiting = games_waiting(player, most=3 + len(families)) if player else []
    company = company_of(player) if player and waiting else []
    caller = first_caller(company, families)
    likes_daily = habits.plays_daily or (daily.streak and not habits.plays_little_ones)
    bright = "daily" if likes_daily and daily.books is None else "computer"
    context = {
        "bright": "caller" if caller else bright,
        "caller": caller,
        "awaited": next((each for each in company if each.has_turn), None),
        "has_company": bool(company),
        "form": form,
        "habits": habits,
        "daily": daily,
        "you": player_to_be(request),
        "is_shared": len(players_here(request)) > 1,
        "is_standard": form.default == Setup(),
        "level": LEVELS[form.default.level],
        "rules_name": rules_name(form.default.rules, form.default.pack),
        "preferences": preferences_of(request),
        "pond": None if "HX-Request" in request.headers else Pond.of(player),
        "families": families,
        "waiting": [
            game
            for game in waiting
            if not (caller and caller.token == game.token)
            and not any(each.leads_to(game.token) for each in families)
        ],
    }
    # Only a page that shows a family opens a socket.
    return (render_live if families else render)(request, "site/home.html", context)


def _usual_game(player: Player | None, habits: Habits) -> SetupForm:
    """The Little ones button stores nothing, so that an adult's own choices outlast it."""
    form = SetupForm.as_last_time(player)
    if not habits.plays_little_ones or form.default.little_ones:
        return form
    return SetupForm(setup=replace(form.default, rules=LITTLE_ONES, level="easy", pack=CREATURES))


def _daily(request: HttpRequest, player: Player | None) -> Daily:
    if not player:
        return Daily()
    results, today = results_of(player), today_for(request)
    return Daily(results.get(today), streaks_in(results, today).current)
