"""Where a lesson's code leads: joining, waiting, and then on to a table."""

from functools import cache
from typing import Any
from unicodedata import normalize
from uuid import UUID
from zlib import crc32

from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.classes import joining, locks, roster
from games.classes.exceptions import ClassError
from games.classes.forms import PupilForm
from games.classes.models import JoinRequest, Lesson
from games.classes.tablets import Tablet
from games.groups.forms import posted_key
from games.groups.tokens import new_token
from games.players import limits
from games.players.identity import current_device, ensure_device, viewer_anywhere
from games.players.ready_made import ANIMALS
from games.tables.views.table import render_live


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, token: str) -> HttpResponse:
    """With `stay` in the query it does not lead on to the table, so that someone can be added."""
    lesson = get_object_or_404(Lesson.objects.select_related("school_class"), token=token)
    form = PupilForm(request.POST if request.method == "POST" else None)
    if form.is_valid() and _join(request, lesson, form):
        return redirect(lesson.url)
    if lesson.is_over:
        return render(request, "classes/over.html")
    tablet, asked = Tablet.of(lesson, viewer_anywhere(request)), _requests(request, lesson)
    waiting = any(not each.refused for each in asked)
    if len(tablet.tables) == 1 and not (waiting or form.is_bound or "stay" in request.GET):
        return redirect("table", *tablet.tables)
    context = {
        "lesson": lesson,
        "form": form,
        "tablet": tablet,
        "waiting": waiting,
        "refused": asked and not waiting,
        "shown": _digest(tablet, asked),
        "table_files": _table_files(),
        **_choices(lesson, current_device(request)),
    }
    template = "classes/waiting.html" if tablet.pupils or waiting else "classes/join.html"
    return render_live(request, template, context, status=400 if form.is_bound else 200)


@require_POST
def leave(request: HttpRequest, token: str) -> HttpResponse:
    lesson = get_object_or_404(Lesson, token=token)
    if device := current_device(request):
        with locks.changing(lesson, tell_pupils=False):
            joining.leave(lesson, device, posted_key(request, "player"))
    return redirect(lesson.url)


@require_safe
def now(request: HttpRequest, token: str) -> HttpResponse:
    """The cover of an open page, unless that page should give way to another.

    A table's page says which it is `at`, and the waiting page what it has `shown`.
    """
    if not (lesson := Lesson.objects.filter(token=token).first()):
        return HttpResponseClientRedirect(reverse("home"))
    tablet = Tablet.of(lesson, viewer_anywhere(request))
    if "at" in request.GET:
        moves_on = request.GET["at"] not in tablet.tables
    else:
        moves_on = request.GET.get("shown") != _digest(tablet, _requests(request, lesson))
    if moves_on or lesson.is_over:
        only_table = len(tablet.tables) == 1 and reverse("table", args=[*tablet.tables])
        return HttpResponseClientRedirect(only_table or lesson.url)
    return render(request, "classes/_paused.html", {"lesson": lesson})


def _join(request: HttpRequest, lesson: Lesson, form: PupilForm) -> bool:
    limits.NEW_PLAYERS.spend(limits.client_address(request))
    once = request.POST.get("once") or new_token()
    try:
        with locks.changing(lesson, tell_pupils=False):
            if not lesson.is_over:
                device = ensure_device(request).pk
                mark = salted_hmac("pupil", repr((device, once, form.cleaned_data))).hexdigest()
                tapped = posted_key(request, "pupil")
                joining.join(lesson, device, tapped=tapped, mark=mark, **form.cleaned_data)
    except ClassError as error:
        form.add_error(None, str(error))
    return not form.errors


def _requests(request: HttpRequest, lesson: Lesson) -> list[JoinRequest]:
    device = current_device(request)
    return list(lesson.requests.filter(device=device).order_by("pk")) if device else []


@cache
def _table_files() -> list[str]:
    """A tablet fetches them while it waits, or a whole room would ask for them all at Start."""
    names = getattr(staticfiles_storage, "hashed_files", ())
    wanted = sorted(name for name in names if name.startswith(("css/table/", "js/table/")))
    return [staticfiles_storage.url(name) for name in wanted]


def _digest(tablet: Tablet, asked: list[JoinRequest]) -> str:
    return str(crc32(repr((tablet, [(each.pk, each.refused) for each in asked])).encode()))


def _choices(lesson: Lesson, device: UUID | None) -> dict[str, Any]:
    """Names are shown only while the teacher has the door open."""
    pupils = roster.pupils_of(lesson.school_class) if lesson.door_open else []
    pupils.sort(key=lambda pupil: normalize("NFKD", pupil.player.name).casefold())
    return {
        "looks": [(look, ANIMALS[look.animal]) for look in roster.free_looks(pupils).values()],
        "listed": [pupil for pupil in pupils if not pupil.device],
        "elsewhere": [pupil for pupil in pupils if pupil.device not in (None, device)],
    }
