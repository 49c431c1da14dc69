"""The teacher's list of pupils, and the plan of tables."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games.classes import joining, locks, roster, rounds
from games.classes.exceptions import ClassError
from games.classes.forms import ListForm, PupilForm
from games.classes.models import Lesson
from games.classes.views.access import for_teacher, teaching
from games.classes.views.teacher import start
from games.groups.forms import posted_key
from games.players import limits


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def pupils(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    school_class = lesson.school_class
    form = ListForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        names = form.cleaned_data["names"]
        limits.NEW_PLAYERS.spend(limits.client_address(request), len(names))
        try:
            with locks.changing(lesson, tell_pupils=False):
                roster.add_listed(school_class, names)
            return redirect(school_class.url)
        except ClassError as error:
            form.add_error(None, str(error))
    context = {
        "class": school_class,
        "details": form,
        "pupils": roster.pupils_of(school_class),
        "removed": roster.pupils_of(school_class, removed=True),
    }
    return render(request, "classes/pupils.html", context, status=400 if form.is_bound else 200)


@require_POST
@for_teacher
def change_pupil(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    do, key, form = request.POST.get("do"), posted_key(request, "pupil"), PupilForm(request.POST)
    with locks.changing(lesson):
        among = roster.pupils_of(lesson.school_class, removed=do == "put-back")
        for pupil in (each for each in among if each.pk == key):
            if do == "remove":
                joining.remove(lesson, pupil)
            elif do == "put-back":
                joining.put_back(lesson, pupil)
            elif form.is_valid():
                roster.rename(pupil, form.cleaned_data["name"])
            else:
                messages.info(request, str(next(iter(form.errors.values()))[0]))
    return redirect("class-pupils", lesson.school_class.token)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def tables(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    """The plan is for the next round. `start` in the form deals that round too."""
    school_class, complaint = lesson.school_class, ""
    wanted = {
        pupil.pk: posted_key(request, f"table_{pupil.pk}")
        for pupil in school_class.pupils.all()
        if request.POST
    }
    if request.method == "POST":
        try:
            with teaching(lesson, tell_pupils=False):
                if "shuffle" in request.POST:
                    rounds.save_plan(rounds.plan(school_class, shuffle=True))
                else:
                    rounds.move(school_class, wanted)
            if "start" in request.POST:
                return start(request, school_class.token)
            return redirect("class-tables", school_class.token)
        except ClassError as error:
            complaint = str(error)
    plan = rounds.plan(school_class)
    context = {
        "class": school_class,
        "lesson": lesson,
        "complaint": complaint,
        "tables": [
            [(sharing, wanted.get(sharing[0].pk) or number) for sharing in table]
            for number, table in enumerate(plan, 1)
        ],
        "numbers": range(1, len(plan) + 2),
    }
    return render(request, "classes/tables.html", context, status=400 if complaint else 200)
