"""A day's page, and the buttons that deal its cards."""

from datetime import date
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from dailydeal import attempts, days, display, scoring
from dailydeal.deals import PLAYER_SEAT, SETUP
from dailydeal.leaderboard import Leaderboard, Listing, Spread
from dailydeal.marks import row_of
from dailydeal.models import Attempt
from dailydeal.months import month_of
from dailydeal.par import par_of
from dailydeal.players import day_to_catch_up, results_of, streaks_in
from dailydeal.summary import Catch, cheer
from dailydeal.titles import clash_note
from games.computers.companies import computer_names
from games.players.forms import save_preferences
from games.players.identity import current_player, ensure_player, player_to_be, preferences_of
from games.players.models import Player
from games.players.timezones import begins_at, zone_for
from games.tables.live.load import count_new_table
from games.tables.storage import skills
from games.tables.views.addresses import site_address
from games.tables.wording.skill import catches_taken

LONGEST_ORDER = 18
OPPONENTS = computer_names(SETUP.company, SETUP.seats - 1)


@require_safe
def page(request: HttpRequest, day: date | None = None) -> HttpResponse:
    """Looking claims nothing. Asked by the page's own script, it sends only the page's inside."""
    scoring.lapse_overdue()
    player, today = current_player(request), days.today_for(request)
    day = day or today
    results = results_of(player) if player else {}
    counted = attempts.counted_attempt(player, day)
    if day != today and day < days.FIRST_DAY:
        raise Http404
    if not days.has_begun(day):
        messages.info(request, _("That deal is still to come. Here is today’s."))
        return redirect("daily")
    # Someone who has flown west may already have played their tomorrow.
    if day > today and not counted:
        return _still_to_come(request, day)
    last_day = max([today, day, *results])
    context = {
        "day": day,
        "today": today,
        "number": days.number_of(day),
        "day_before": day - days.ONE_DAY if day > days.FIRST_DAY else None,
        "day_after": day + days.ONE_DAY if day < last_day else None,
        "closed": days.is_closed(day),
        "closes_in": display.wait_until(days.closes_at(day)),
        "next_deal_in": display.wait_until(begins_at(today + days.ONE_DAY, zone_for(request))),
        **(_unfinished_business(player, results, today) if day == today else {}),
        "streaks": streaks_in(results, today),
        "month": month_of(_date_in(f"{request.GET.get('month')}-01") or day, results, last_day),
        **_playing(request, player, day, counted),
        **_results(request, day, counted),
    }
    return _render(request, "dailydeal/_day.html", context)


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    """Deals today's cards. `day` only finds a game that its page began, even before midnight."""
    player = ensure_player(request)
    save_preferences(player, request.POST)
    shown = _date_in(request.POST.get("day", ""))
    attempt = attempts.counted_attempt(player, shown) if shown else None
    if not (attempt and attempt.under_way):
        return _claim(request, player, days.today_for(request))
    return redirect(attempts.table_url(attempt))


@require_POST
def catch_up(request: HttpRequest, day: date) -> HttpResponse:
    """Deals an earlier day that is still open: one missed on a flight, or shared from elsewhere."""
    if not days.FIRST_DAY <= day <= days.today_for(request):
        return redirect(attempts.day_url(day))
    player = ensure_player(request)
    save_preferences(player, request.POST)
    return _claim(request, player, day)


@require_POST
def practise(request: HttpRequest, day: date) -> HttpResponse:
    if day < days.FIRST_DAY or not days.has_begun(day):
        raise Http404
    count_new_table(request)
    try:
        attempt = attempts.practise(ensure_player(request), day, request.POST.get("once", ""))
    except attempts.NotPlayableError:
        note = _("You can practise this deal once you have finished your try, or once it closes.")
        messages.info(request, note)
        return redirect(attempts.day_url(day))
    return redirect(attempts.table_url(attempt))


def _claim(request: HttpRequest, player: Player, day: date) -> HttpResponse:
    if not attempts.counted_attempt(player, day):
        count_new_table(request)
    try:
        return redirect(attempts.table_url(attempts.claim(player, day)))
    except attempts.NotPlayableError:
        messages.info(request, _("That deal has just closed. Here is the new one."))
        return redirect("daily")


def _render(request: HttpRequest, inside: str, context: dict[str, Any]) -> HttpResponse:
    if "HX-Request" in request.headers:
        return render(request, inside, context)
    return render(request, "dailydeal/day.html", context | {"inside": inside})


def _still_to_come(request: HttpRequest, day: date) -> HttpResponse:
    """No redirect, since the reader's browser may be about to tell of a zone where it has come."""
    wait = display.wait_until(begins_at(day, zone_for(request)))
    context = {
        "day": day,
        "today": days.today_for(request),
        "number": days.number_of(day),
        "wait": wait,
        "opponents": OPPONENTS,
    }
    return _render(request, "dailydeal/_to_come.html", context)


def _unfinished_business(
    player: Player | None, results: dict[date, int], today: date
) -> dict[str, Any]:
    yesterdays = attempts.counted_attempt(player, today - days.ONE_DAY)
    if yesterdays and yesterdays.under_way:
        return {"left_overnight_url": attempts.table_url(yesterdays)}
    return {"missed_day": day_to_catch_up(results, today)}


def _playing(
    request: HttpRequest, player: Player | None, day: date, counted: Attempt | None
) -> dict[str, Any]:
    games = attempts.attempts_of(player).filter(deal=day, counted=False) if player else []
    practices = sorted(games, key=lambda each: each.pk)
    practice = practices[-1] if practices else None
    demotions = {each.demotion for each in practices}
    return {
        "opponents": OPPONENTS,
        "preferences": preferences_of(request),
        "under_way": counted and counted.under_way,
        "clash": clash_note(day) if Attempt.Demotion.CLASH in demotions else "",
        "lapsed": not counted and Attempt.Demotion.LATE in demotions,
        "practice_url": practice and attempts.table_url(practice),
        "practice_books": practice and practice.books,
    }


def _results(request: HttpRequest, day: date, counted: Attempt | None) -> dict[str, Any]:
    books, order = (counted.books, counted.list_order) if counted else (None, None)
    deal, spread = display.deal_shown(day), Spread.of(day)
    par = par_of(deal) if deal else None
    # Before the listing, which only reads scores.
    score = skills.skill_of(counted.game_id, PLAYER_SEAT) if counted and counted.finished else None
    shows_skill = not preferences_of(request).pictures
    player = player_to_be(request)
    context: dict[str, Any] = {
        "finishers": spread.finishers,
        "par": par,
        "dealt": deal is not None,
        "shows_skill": shows_skill,
        "chart": display.chart(spread, par, books),
        "listing": _listing(request, Leaderboard(day, spread, order)),
        "animal": player.animal,
        "public_name": player.public_name,
    }
    if counted and books is not None:
        link = site_address(request).url + attempts.day_url(day)
        catch, score = Catch.of(counted), score if shows_skill else None
        skill, marks = (score.skill, row_of(counted)) if score else (None, "")
        message = display.share_text(day, books, link, par, skill, marks)
        context |= {
            "standing": display.Standing(books, spread, message),
            "catch": catch,
            "skill": skill,
            "catches_taken": score and catches_taken(score.caught, score.sure_catches),
            "cheer": cheer(books, spread, par, skill, catch.cards_won),
            "look_back_url": reverse("look-back", args=[counted.game.table.token, 1]),
        }
    return context


def _listing(request: HttpRequest, board: Leaderboard) -> Listing:
    for name, read_page in (("after", board.page_after), ("before", board.page_before)):
        order = request.GET.get(name, "")
        if order.isdecimal() and len(order) <= LONGEST_ORDER:
            return read_page(int(order))
    return board.overview()


def _date_in(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None
