"""What is stored. Change these rows inside `locks.changing`."""

from datetime import timedelta
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from games.groups.tokens import new_token
from games.players.models import Access, Device, Player
from games.tables.models import Game, Table

MOST_PUPILS = 60
MOST_CLASSES = 20
MOST_ON_A_DEVICE = 4
CLASS_KEPT = timedelta(days=90)
LESSON_LAPSES = timedelta(hours=12)
"""After the teacher's last tap, since many will just close the laptop."""
SCOPE = "class"


def scope_of(class_id: int) -> str:
    """Of the loans by which pupils are on tablets."""
    return f"{SCOPE} {class_id}"


class SchoolClass(models.Model):
    token = models.CharField(max_length=32, unique=True)
    teacher = models.ForeignKey(Player, models.CASCADE, related_name="classes_taught")
    title = models.TextField(blank=True)
    # The cards and rules, as the fields of a `SetupForm`.
    setup = models.JSONField(default=dict)
    table_size = models.PositiveSmallIntegerField(default=3)
    read_aloud = models.BooleanField(default=False)
    answer_self = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"class {self.pk}"

    @property
    def shown_title(self) -> str:
        return self.title or gettext("Our class")

    @property
    def url(self) -> str:
        return reverse("class", args=[self.token])

    @property
    def scope(self) -> str:
        return scope_of(self.pk)

    @property
    def loans(self) -> "models.QuerySet[Access]":
        """One for each pupil who is on a tablet."""
        return Access.objects.filter(scope=self.scope)

    @property
    def preferences(self) -> dict[str, bool]:
        """Every pupil's. A room of tablets starts with its sounds off."""
        chosen = {"read_aloud": self.read_aloud, "answer_self": self.answer_self}
        return {"sound": False, "muted": False} | chosen


class Lesson(models.Model):
    """One sitting of a class, with a link and a code of its own. A class always has a latest."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="lessons")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    # 0 until Start.
    round = models.PositiveIntegerField(default=0)
    door_open = models.BooleanField(default=True)
    paused = models.BooleanField(default=False)
    resumed_at = models.DateTimeField(default=timezone.now)
    began_at = models.DateTimeField(default=timezone.now)
    # The teacher's last tap.
    active_at = models.DateTimeField(default=timezone.now)
    ended = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"lesson {self.pk}"

    @property
    def url(self) -> str:
        return reverse("class-lesson", args=[self.token])

    @property
    def is_over(self) -> bool:
        return self.ended or timezone.now() - self.active_at > LESSON_LAPSES

    @property
    def present_tables(self) -> "models.QuerySet[ClassTable]":
        return self.tables.filter(round=self.round).order_by("number")


class Pupil(models.Model):
    """A player who belongs to the class, and has no way in but a loan for it."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    player = models.OneToOneField(Player, models.CASCADE, related_name="pupil")
    # Where they are to sit in the next round, if that is settled.
    table_number = models.PositiveSmallIntegerField(null=True, blank=True)
    # They can be put back until the next lesson, which erases them.
    removed = models.BooleanField(default=False)

    device: UUID | None = None
    """The one that they are on. `roster.pupils_of` sets it."""

    def __str__(self) -> str:
        return f"pupil {self.pk}"

    @property
    def hat(self) -> int:
        """With their animal, it is unlike any classmate's."""
        return int(self.player.preferences["hat"])


class ClassTable(models.Model):
    """It says which lesson a table, and so each of its games, belongs to."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="tables")
    table = models.OneToOneField(Table, models.CASCADE, related_name="class_table")
    round = models.PositiveIntegerField()
    number = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"class table {self.pk}"


class JoinRequest(models.Model):
    """A latecomer, or a pupil on another tablet, who waits for the teacher's yes."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="requests")
    device = models.ForeignKey(Device, models.CASCADE, related_name="+")
    # Whom they tapped, if the class's names were on show.
    pupil = models.ForeignKey(Pupil, models.CASCADE, null=True, blank=True, related_name="+")
    name = models.TextField(blank=True)
    animal = models.CharField(max_length=20, blank=True)
    refused = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"join request {self.pk}"


class FirstTap(models.Model):
    """What a pupil tapped first on being asked, under "Answer for yourself"."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    # The question's place among the game's moves, from 1.
    step = models.PositiveIntegerField()
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="first_taps")
    # Empty for "Go fish!".
    card = models.CharField(max_length=3, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "step"], name="one_first_tap")]

    def __str__(self) -> str:
        return f"first tap {self.pk}"
