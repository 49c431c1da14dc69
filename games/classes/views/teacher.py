"""The teacher's page, and what is done from it during a lesson."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.classes import events, joining, lessons, locks, rounds
from games.classes.models import Lesson
from games.classes.overview import Overview
from games.classes.views.access import for_teacher, teaching
from games.groups.forms import posted_key
from games.lobby import codes
from games.lobby.invitation import Invitation
from games.players import limits
from games.tables.forms import SetupForm, fields_for
from games.tables.operations import supervision
from games.tables.render.drawing import warm_up
from games.tables.views.addresses import site_address
from games.tables.views.table import render_live

CROWDS = ((6, "few"), (9, "some"), (12, "lots"), (20, "many"))
"""Up to so many tables, or three times as many faces, are drawn at each size."""


@require_safe
@for_teacher
def page(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    context = _context(request, lesson)
    if "HX-Request" in request.headers:
        return render(request, "classes/_now.html", context)
    warm_up()
    return render_live(request, "classes/class.html", context | {"first_drawn": True})


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def start(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    """A form names the round that it was drawn in, so that a double tap deals once."""
    if request.method != "POST":
        return _panel(request, lesson, "new_round")
    with teaching(lesson, tell_pupils=False):
        if posted_key(request, "round") == lesson.round:
            tables = rounds.start(lesson, shuffle="shuffle" in request.POST)
            # Not `count_new_table`: a class that is waiting must not be turned away as a crowd.
            limits.NEW_TABLES.spend(limits.client_address(request), tables)
            events.send_to_tables(lesson.token, rounds.seats_in(lesson))
    return redirect(lesson.school_class.url)


@require_POST
@for_teacher
def pause(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    with teaching(lesson):
        lessons.pause(lesson, paused=request.POST.get("paused") == "1")
    return redirect(lesson.school_class.url)


@require_POST
@for_teacher
def door(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    with teaching(lesson):
        lesson.door_open = request.POST.get("open") == "1"
        lesson.save(update_fields=["door_open"])
    return redirect(lesson.school_class.url)


@require_POST
@for_teacher
def answer(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    with teaching(lesson):
        waiting = lesson.requests.filter(pk=posted_key(request, "request"), refused=False)
        if "refuse" in request.POST:
            waiting.update(refused=True)
        elif asked := waiting.first():
            joining.admit(asked, posted_key(request, "pupil"))
    return redirect(lesson.school_class.url)


@require_POST
@for_teacher
def stand_in(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    with teaching(lesson):
        player = posted_key(request, "player")
        if not lesson.paused and (token := rounds.seats_in(lesson).get(player)):
            supervision.call_stand_in(token, player)
    return redirect(lesson.school_class.url)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def end(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    if request.method != "POST":
        return _panel(request, lesson, "end")
    with teaching(lesson):
        lessons.end(lesson)
    return redirect(lesson.school_class.url)


@require_POST
@for_teacher
def next_lesson(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    """It goes on with a lesson that is not over. Either way a `pack` is chosen, if one is sent."""
    with locks.changing(lesson):
        lessons.begin_next(lesson)
        if pack := request.POST.get("pack"):
            chosen = SetupForm.as_stored({"pack": pack}, rounds.chosen_setup(lesson.school_class))
            lessons.update_class(lesson, setup=fields_for(chosen.default))
    return redirect(lesson.school_class.url)


def _context(request: HttpRequest, lesson: Lesson) -> dict[str, Any]:
    overview, address = Overview.of(lesson), site_address(request)
    count = len(overview.tables) or len(overview.names) / 3
    context = {
        "class": lesson.school_class,
        "lesson": lesson,
        "overview": overview,
        "pack": rounds.chosen_setup(lesson.school_class).pack,
        "crowd": next((name for most, name in CROWDS if count <= most), "most"),
    }
    if not lesson.is_over:
        code = codes.code_for_page(lesson.url)
        context["invitation"] = Invitation(address, address.url + lesson.url, code)
    return context


def _panel(request: HttpRequest, lesson: Lesson, name: str) -> HttpResponse:
    context = {"class": lesson.school_class, "lesson": lesson, "back": lesson.school_class.url}
    return render(request, f"classes/{name}.html", context)
