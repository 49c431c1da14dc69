"""What is stored. Results and tallies change together, and only through `scoring`."""

from datetime import date

from django.db import models
from django.db.models import Q
from django.utils import timezone

from dailydeal.days import is_closed
from games.players.models import Player
from games.tables.models import Game


class Deal(models.Model):
    day = models.DateField(primary_key=True)
    deck = models.TextField()
    secret = models.CharField(max_length=64)
    # Of Normal from the player's seat, over many plays. See `par`.
    average_books = models.FloatField(null=True, blank=True)

    def __str__(self) -> str:
        return f"deal of {self.day}"


class Tally(models.Model):
    """How many counted results a day has with this many books, so that no page counts rows."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="tallies", db_index=False)
    books = models.PositiveSmallIntegerField()
    players = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "books"], name="one_tally_a_score")]

    def __str__(self) -> str:
        return f"{self.players} with {self.books} books on {self.deal_id}"


class Attempt(models.Model):
    """One game of a day's deal. It is practice unless it is counted."""

    class Demotion(models.TextChoices):
        """Why a game that began as the day's try is practice."""

        LATE = "late"
        CLASH = "clash"
        UNTOUCHED = "untouched"

    MARKS_DUE = "due"

    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="attempts", db_index=False)
    game = models.OneToOneField(Game, models.CASCADE, related_name="attempt")
    counted = models.BooleanField()
    demotion = models.CharField(max_length=10, choices=Demotion, blank=True, db_default="")
    books = models.PositiveSmallIntegerField(null=True, blank=True)
    # Set only while the result is on the leaderboard. See `scoring.list_order`.
    list_order = models.BigIntegerField(null=True, blank=True)
    # The coach's, one word a question. See `marks`. A result from before the coach has none.
    marks = models.TextField(blank=True, default="", db_default="")
    started_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "deal"], condition=Q(counted=True), name="one_counted_attempt"
            ),
            models.CheckConstraint(
                condition=Q(list_order=None) | Q(counted=True, books__isnull=False),
                name="only_counted_results_listed",
            ),
        ]
        indexes = [
            models.Index(fields=["player", "deal"], name="attempts_of_a_player"),
            models.Index(fields=["deal", "list_order"], name="attempts_as_listed"),
            models.Index(
                fields=["deal"], condition=Q(counted=True, books=None), name="attempts_under_way"
            ),
        ]

    def __str__(self) -> str:
        return f"attempt {self.pk}"

    @property
    def day(self) -> date:
        return self.deal_id

    @property
    def finished(self) -> bool:
        return self.books is not None

    @property
    def under_way(self) -> bool:
        """Whether finishing it now would put it on the leaderboard."""
        return self.counted and not self.finished and not is_closed(self.day)
