"""What we learnt, and the first taps that tablets send for it."""

from datetime import date

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.classes.exceptions import ClassError
from games.classes.learnt import first_taps, muddles, spreadsheet
from games.classes.learnt.report import Report
from games.classes.models import Lesson
from games.classes.views.access import for_teacher
from games.groups.forms import posted_key
from games.packs import library
from games.players import limits
from games.players.identity import current_viewer
from games.players.timezones import zone_for
from games.tables.wording.times import full_date, short_date


@require_safe
@for_teacher
def page(request: HttpRequest, latest: Lesson, number: int = 0) -> HttpResponse:
    """The class's own view names nobody, so that it can go on the projector."""
    held = _lessons(latest)
    played = [place for place, lesson in enumerate(held, 1) if lesson.round]
    number = number or _latest_played(held)
    lesson = _numbered(held, number)
    report, today = Report.of(lesson), timezone.localdate(timezone=zone_for(request))
    context = {
        "class": latest.school_class,
        "number": number,
        "day": full_date(_day(request, lesson)),
        "lessons": [(n, short_date(_day(request, held[n - 1]), today)) for n in reversed(played)],
        "report": report,
        "by_pupil": "pupils" in request.GET,
        "topics": [(topic, topic.tallies()) for topic in report.topics],
    }
    if context["by_pupil"]:
        context["pupils"] = [
            (pupil, [(topic, own) for topic in report.topics if (own := topic.tallies(pupil)).rows])
            for pupil in report.pupils
        ]
    return render(request, "classes/learnt/page.html", context)


@require_safe
@for_teacher
def download(request: HttpRequest, latest: Lesson, number: int = 0) -> HttpResponse:
    held = _lessons(latest)
    number = number or _latest_played(held)
    lesson = _numbered(held, number)
    name = f"go-fish-lesson-{number}-{_day(request, lesson)}.csv"
    return HttpResponse(
        spreadsheet.as_csv(Report.of(lesson)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


@require_POST
@for_teacher
def make_pack(request: HttpRequest, latest: Lesson, number: int) -> HttpResponse:
    """A second tap finds the same pack, unless more has been muddled since."""
    lesson, key = _numbered(_lessons(latest), number), request.POST.get("topic")
    day = _day(request, lesson)
    title = _("Muddled cards, {date}").format(date=short_date(day, day))
    topic = next((each for each in Report.of(lesson).topics if each.key == key), None)
    if not topic or not (pack := muddles.pack_of(topic, title)):
        return redirect(reverse("class-learnt", args=[latest.school_class.token, number]))
    limits.NEW_PACKS.spend(limits.client_address(request))
    try:
        made = library.make(latest.school_class.teacher, pack, once=lesson.token)
    except library.TooManyPacksError as error:
        raise ClassError(str(error)) from None
    if len(pack.sets) > len(muddles.muddled_sets(topic)):
        note = _("Too few cards were muddled for a game, so we added some others from the lesson.")
        messages.info(request, note)
    return redirect(made.url)


@require_POST
def first_tap(request: HttpRequest, token: str) -> HttpResponse:
    viewer = current_viewer(request)
    limits.Meter(viewer.counted_as if viewer.player_id else None).spend(limits.MOVES)
    game, step = posted_key(request, "game"), posted_key(request, "step")
    kept = first_taps.record(token, game, viewer, step, request.POST.get("card", ""))
    return JsonResponse({"kept": kept})


def _lessons(latest: Lesson) -> list[Lesson]:
    return list(latest.school_class.lessons.order_by("pk"))


def _latest_played(lessons: list[Lesson]) -> int:
    return max((n for n, lesson in enumerate(lessons, 1) if lesson.round), default=len(lessons))


def _numbered(lessons: list[Lesson], number: int) -> Lesson:
    if not 0 < number <= len(lessons):
        raise Http404
    return lessons[number - 1]


def _day(request: HttpRequest, lesson: Lesson) -> date:
    return timezone.localdate(lesson.began_at, zone_for(request))
