from typing import Any

from django.urls import URLPattern, include, path

from games.classes import overview
from games.classes.consumers import TabletConsumer
from games.classes.views import at_table, demonstration, learnt, manage, pupil, setup, teacher
from games.groups.following import FollowingConsumer
from games.tables.access import access_required

in_a_class: list[URLPattern] = [
    path("", teacher.page, name="class"),
    path("start/", teacher.start, name="class-start"),
    path("pause/", teacher.pause, name="class-pause"),
    path("door/", teacher.door, name="class-door"),
    path("answer/", teacher.answer, name="class-answer"),
    path("stand-in/", teacher.stand_in, name="class-stand-in"),
    path("end/", teacher.end, name="class-end"),
    path("next-lesson/", teacher.next_lesson, name="class-next-lesson"),
    path("pupils/", manage.pupils, name="class-pupils"),
    path("pupil/", manage.change_pupil, name="class-pupil"),
    path("tables/", manage.tables, name="class-tables"),
    path("settings/", setup.settings, name="class-settings"),
    path("delete/", setup.delete, name="class-delete"),
    path("learnt/", learnt.page, name="class-learnt"),
    path("learnt/<int:number>/", learnt.page, name="class-learnt"),
    path("learnt/csv/", learnt.download, name="class-learnt-csv"),
    path("learnt/<int:number>/csv/", learnt.download, name="class-learnt-csv"),
    path("learnt/<int:number>/pack/", learnt.make_pack, name="class-learnt-pack"),
    path("demonstration/", demonstration.new, name="class-demonstration"),
    path("demonstration/<int:seed>/<int:step>/", demonstration.page, name="class-demonstration"),
]

urlpatterns = [
    path("class/", setup.new_class, name="new-class"),
    path("class/<slug:token>/", include(in_a_class)),
    path("lesson/<slug:token>/", pupil.page, name="class-lesson"),
    path("lesson/<slug:token>/leave/", pupil.leave, name="lesson-leave"),
    path("lesson/<slug:token>/now/", pupil.now, name="lesson-now"),
    path("t/<slug:token>/class/", access_required(at_table.to_class), name="to-class"),
    path("t/<slug:token>/first-tap/", access_required(learnt.first_tap), name="first-tap"),
]

consumer: Any = FollowingConsumer
tablet_consumer: Any = TabletConsumer
socket_patterns: list[Any] = [
    path("class/<slug:token>/socket/", consumer.as_asgi(snapshot=overview.snapshot)),
    path("lesson/<slug:token>/socket/", tablet_consumer.as_asgi()),
]
