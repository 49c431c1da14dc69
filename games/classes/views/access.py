"""Only the teacher's own devices open a class's pages. To anyone else they do not exist."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from games.classes import lessons, locks
from games.classes.exceptions import ClassError
from games.classes.models import Lesson
from games.players.identity import players_here

View = Callable[..., HttpResponse]


def for_teacher(view: View) -> View:
    """Calls `view(request, lesson)` with the class's latest lesson, and shows any ClassError."""

    @wraps(view)
    def guarded(request: HttpRequest, token: str, **rest: Any) -> HttpResponse:
        if not (lesson := lessons.latest(token, [each.pk for each in players_here(request)])):
            raise Http404
        try:
            response = view(request, lesson, **rest)
        except ClassError as error:
            messages.info(request, str(error))
            response = redirect(lesson.school_class.url)
        response["X-Robots-Tag"] = "noindex"
        return response

    return guarded


@contextmanager
def teaching(lesson: Lesson, *, tell_pupils: bool = True) -> Iterator[None]:
    """`locks.changing`, for a tap that keeps a lesson going. Raises ClassError if it is over."""
    with locks.changing(lesson, tell_pupils=tell_pupils):
        if lesson.is_over:
            raise ClassError(_("The lesson is over"))
        Lesson.objects.filter(pk=lesson.pk).update(active_at=timezone.now())
        yield
