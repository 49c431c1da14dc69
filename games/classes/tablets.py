"""How a lesson stands for one pupil's device."""

from dataclasses import dataclass
from typing import NamedTuple

from games.classes import events, rounds
from games.classes.models import Lesson, Pupil, scope_of
from games.classes.overview import Face
from games.groups.following import Snapshot
from games.players.viewer import Viewer


@dataclass(frozen=True, slots=True)
class Tablet:
    pupils: list[tuple[Face, str]]
    """Those on it, each with the token of their table if they have one."""
    has_removed: bool = False

    @classmethod
    def of(cls, lesson: Lesson, viewer: Viewer) -> "Tablet":
        scope = scope_of(lesson.school_class_id)
        lent = [loan.player for loan in viewer.loans if loan.scope == scope]
        if lesson.is_over or not lent:
            return cls([])
        found = Pupil.objects.filter(player__in=lent).select_related("player").order_by("pk")
        seats = rounds.seats_in(lesson) if lesson.round else {}
        return cls(
            [(Face.of(each), seats.get(each.player_id, "")) for each in found if not each.removed],
            has_removed=any(each.removed for each in found),
        )

    @property
    def has_unseated(self) -> bool:
        return any(not token for _face, token in self.pupils)

    @property
    def tables(self) -> set[str]:
        """There are two only when somebody has moved here from a tablet that died."""
        return {token for _face, token in self.pupils if token}


class Shown(NamedTuple):
    tablet: Tablet
    round: int
    paused: bool
    over: bool
    refused: set[int]


def snapshot(viewer: Viewer, token: str) -> Snapshot | None:
    if not (lesson := Lesson.objects.filter(token=token).first()):
        return None
    # A socket does not know its device, so it looks again whenever anybody has been refused.
    refused = set(lesson.requests.filter(refused=True).values_list("pk", flat=True))
    shown = Shown(Tablet.of(lesson, viewer), lesson.round, lesson.paused, lesson.is_over, refused)
    return Snapshot(shown, {events.pupils_group(lesson.token)})
