"""What a class adds to its tables' pages."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.classes.models import ClassTable, Lesson
from games.players.identity import players_here
from games.tables.extra_links import Link
from games.tables.play.kinds import Kind
from games.tables.play.state import Options
from games.tables.views.table import render_live


def page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """A pupil's is led on by the lesson, and only the teacher's can stay at any other table."""
    table = _class_table(context["token"])
    lesson = table.lesson
    if context["seated"] and table.round == lesson.round and not lesson.is_over:
        added = {"lesson": lesson, "usual": template}
        return render_live(request, "classes/table.html", context | added)
    if _teaches(request, lesson):
        way_back = lesson.school_class.url
        return render_live(request, template, context | {"way_back": way_back})
    return redirect(lesson.school_class.lessons.latest("pk").url)


def link_to_class(token: str, options: Options, seated: bool) -> Link | None:
    if options.kind is not Kind.CLASS:
        return None
    return Link("to-class", reverse("to-class", args=[token]), _("Our class"))


@require_safe
def to_class(request: HttpRequest, token: str) -> HttpResponse:
    lesson = _class_table(token).lesson
    return redirect(lesson.school_class.url if _teaches(request, lesson) else f"{lesson.url}?stay")


def _class_table(token: str) -> ClassTable:
    return get_object_or_404(ClassTable.objects.select_related("lesson"), table__token=token)


def _teaches(request: HttpRequest, lesson: Lesson) -> bool:
    return any(player.pk == lesson.school_class.teacher_id for player in players_here(request))
