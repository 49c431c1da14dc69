"""Putting pupils on tablets, through the open door or by the teacher's yes, and removing them.

Call these inside `locks.changing`.
"""

from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from games.classes import roster, rounds
from games.classes.exceptions import ClassError
from games.classes.models import MOST_ON_A_DEVICE, MOST_PUPILS, JoinRequest, Lesson, Pupil
from games.players.models import Player
from games.players.namesakes import look_alike
from games.tables.operations import loans
from games.tables.operations.player_seats import close_sockets


def join(lesson: Lesson, device: UUID, *, name: str, animal: str, tapped: int, mark: str) -> None:
    """`tapped` is a pupil's key or 0. A form sent again has the same `mark`. Raises ClassError."""
    pupils = roster.pupils_of(lesson.school_class)
    here = [pupil for pupil in pupils if pupil.device == device]
    pupil = next((each for each in pupils if each.pk == tapped), None)
    # A second Mia is far likelier than the first one typing her name on another tablet.
    pupil = pupil or named([each for each in pupils if each.device in (None, device)], name)
    if pupil in here or (not pupil and Player.objects.filter(first_visit=mark).exists()):
        return
    _require_room_on(here)
    # The teacher's "No" was to an earlier try.
    lesson.requests.filter(device=device, refused=True).delete()
    if not lesson.door_open:
        _ask(lesson, device, pupil=pupil, name=name, animal=animal)
    elif pupil and pupil.device:
        _ask(lesson, device, pupil=pupil, name="", animal="")
    else:
        if not pupil:
            pupil = roster.add_one(lesson.school_class, pupils, name, animal, first_visit=mark)
        _lend(lesson, pupil, device, here)


def named(pupils: Sequence[Pupil], name: str) -> Pupil | None:
    """The only one with this name, or else with this first name. Those with no tablet go first."""
    whole = [each for each in pupils if look_alike(each.player.name, name)]
    first = [each for each in pupils if look_alike(each.player.typed_name.split(" ")[0], name)]
    tried = whole, [each for each in first if not each.device], first
    return next((found[0] for found in tried if name and len(found) == 1), None)


def admit(asked: JoinRequest, as_pupil: int) -> None:
    """As the pupil with that key, whose other tablet loses them, or else as someone new.

    Raises ClassError.
    """
    lesson = asked.lesson
    pupils = roster.pupils_of(lesson.school_class)
    pupil = next((each for each in pupils if each.pk == as_pupil), None)
    here = [each for each in pupils if each.device == asked.device_id and each != pupil]
    _require_room_on(here)
    pupil = pupil or roster.add_one(lesson.school_class, pupils, asked.name, asked.animal)
    _lend(lesson, pupil, asked.device_id, here)
    asked.delete()


def leave(lesson: Lesson, device: UUID, player: int) -> None:
    """Undoes a tap on the wrong name or animal, until cards are dealt to that pupil."""
    loan = lesson.school_class.loans.filter(
        device=device, player=player, player__pupil__removed=False
    )
    if not loan.exists() or player in rounds.seats_in(lesson):
        return
    loans.end(loan)
    # One whom the tap itself made would otherwise stay on the class's list.
    made = {"player__first_visit__isnull": False, "player__created_at__gte": lesson.began_at}
    roster.erase(Pupil.objects.filter(player=player, player__seats=None, **made))


def remove(lesson: Lesson, pupil: Pupil) -> None:
    """Their loan stays, and opens nothing, so that putting them back needs no tap of theirs."""
    Pupil.objects.filter(pk=pupil.pk).update(removed=True)
    lesson.requests.filter(pupil=pupil).delete()
    rounds.unseat(lesson, pupil)


def put_back(lesson: Lesson, pupil: Pupil) -> None:
    """Raises ClassError."""
    roster.put_back(pupil)
    rounds.seat_latecomer(lesson, pupil)


def _require_room_on(here: Sequence[Pupil]) -> None:
    if len(here) >= MOST_ON_A_DEVICE:
        raise ClassError(_("Four are on this device already. Please use another."))


def _ask(lesson: Lesson, device: UUID, **about: object) -> None:
    requests = lesson.requests.all()
    if requests.filter(device=device, **about).exists():
        return
    waiting = list(requests.filter(refused=False).values_list("device", flat=True))
    if len(waiting) >= MOST_PUPILS or waiting.count(device) >= MOST_ON_A_DEVICE:
        raise ClassError(_("Many people are asking already. Try again in a few minutes."))
    lesson.requests.create(device_id=device, **about)


def _lend(lesson: Lesson, pupil: Pupil, device: UUID, beside: Sequence[Pupil]) -> None:
    school_class = lesson.school_class
    if pupil.device:
        loans.end(school_class.loans.filter(player=pupil.player_id))
    # Whoever was removed from this tablet has given up their place on it.
    school_class.loans.filter(device=device, player__pupil__removed=True).delete()
    loans.lend(
        pupil.player_id, device, school_class.scope, by=school_class.teacher_id, is_news=False
    )
    pupil.device = device
    if lesson.round:
        # An open socket that knew nothing of the newcomer would show a hand with no curtain.
        close_sockets([each.player_id for each in beside])
        pupil.player.refresh_from_db()
        rounds.seat_latecomer(lesson, pupil)
