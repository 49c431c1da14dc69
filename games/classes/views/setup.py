"""Making a class, changing its choices, and deleting it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.classes import lessons, locks, rounds
from games.classes.exceptions import ClassError
from games.classes.forms import ClassForm
from games.classes.models import Lesson, SchoolClass
from games.classes.views.access import for_teacher
from games.players import limits
from games.players.identity import ensure_player, players_here
from games.tables.forms import SetupForm, fields_for
from games.tables.play.state import Setup


@require_http_methods(["GET", "HEAD", "POST"])
def new_class(request: HttpRequest) -> HttpResponse:
    """A `pack` in the query is chosen already, here and for the classes that are listed."""
    sent = request.POST if request.method == "POST" else None
    offered = SetupForm.as_stored({"pack": request.GET.get("pack", "")}, Setup()).default
    details, form = ClassForm(sent, SchoolClass()), SetupForm(sent, offered)
    if all([details.is_valid(), form.is_valid()]):
        names = details.cleaned_data["names"]
        limits.NEW_PLAYERS.spend(limits.client_address(request), 1 + len(names))
        try:
            teacher, once = ensure_player(request), request.POST.get("once", "")
            return redirect(lessons.make_class(teacher, names, once, **_chosen(details, form)).url)
        except ClassError as error:
            details.add_error(None, str(error))
    context = {
        "details": details,
        "form": form,
        "classes": SchoolClass.objects.filter(teacher__in=players_here(request)).order_by("pk"),
        "pack_asked_for": offered.pack.key if "pack" in request.GET else "",
    }
    return render(request, "classes/new.html", context, status=400 if sent else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def settings(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    school_class = lesson.school_class
    sent = request.POST if request.method == "POST" else None
    details = ClassForm(sent, school_class)
    form = SetupForm(sent, rounds.chosen_setup(school_class))
    if all([details.is_valid(), form.is_valid()]):
        with locks.changing(lesson):
            lessons.update_class(lesson, **_chosen(details, form))
        return redirect(school_class.url)
    context = {"details": details, "form": form, "class": school_class}
    return render(request, "classes/settings.html", context, status=400 if sent else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def delete(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    if request.method != "POST":
        context = {"class": lesson.school_class, "back": lesson.school_class.url}
        return render(request, "classes/delete.html", context)
    with locks.changing(lesson):
        lesson.school_class.delete()
    messages.info(request, _("The class is deleted, with its pupils and their games."))
    return redirect("new-class")


def _chosen(details: ClassForm, form: SetupForm) -> dict[str, Any]:
    return details.chosen | {"setup": fields_for(form.setup())}
